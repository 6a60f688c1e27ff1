def clean_word(token):
  """Keep only the letters."""
  res=''
  for i in range(len(token)):
    char=token[i]
    if char.isalpha():
      res=res+char.lower()
  return res
def count_words(text):
  """Count every word."""
  counts=dict()
  for token in text.split():
    name=clean_word(token)
    if name not in counts:
      counts[name]=0
    counts[name]+=1
  return counts
counts=count_words(input())
best=max(counts, key=counts.get)
print('Word is '+str(best))
print('Times is '+str(counts[best]))
