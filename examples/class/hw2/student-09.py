# Keep only the letters
def clean_word(this_word):
  result=''
  for i in range(0, len(this_word)):
    letter=this_word[i]
    if letter.isalpha():
      result=result+letter.lower()
  return result


# Count every word
def count_words(raw_text):
  word_counts={}
  for this_word in raw_text.split():
    clean_word_key=clean_word(this_word)
    if clean_word_key not in word_counts:
      word_counts[clean_word_key]=0
    word_counts[clean_word_key]+=1
  return word_counts


def main():
  word_counts=count_words(input())
  most_common=max(word_counts, key=word_counts.get)
  print('Word is {}'.format(most_common))
  print('Times is {}'.format(word_counts[most_common]))


main()
