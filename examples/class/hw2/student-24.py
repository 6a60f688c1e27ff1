## Keep only the letters.
def clean_word(token):
  res=''
  for i in range(len(token)):
    letter=token[i]
    if letter.isalpha():
      res=res+letter.lower()
  return res


## Count every word.
def count_words(line):
  table={}
  for token in line.split():
    key=clean_word(token)
    if key not in table:
      table[key]=0
    table[key]=table[key]+1
  return table


table=count_words(input())
best=max(table, key=table.get)
print('Word: {}'.format(best))
print('Times: {}'.format(table[best]))
