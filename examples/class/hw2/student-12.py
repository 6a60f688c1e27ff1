# Keep only the letters
def clean_word(token):
  res = ""
  for char in token:
    if (char.isalpha()):
      res += char.lower()
  return res

def count_words(line):
  table = {}
  for token in line.split():
    name = clean_word(token)
    if (name not in table):
      table[name] = 0
    table[name] = table[name] + 1
  return table

def main():
  table = count_words(input())
  top = max(table,key=table.get)
  print("word =",top)
  print("times =",table[top])

main()
