## Keep only the letters.
def clean_word(this_word):
	result = ""
	for i in range(len(this_word)):
		letter = this_word[i]
		if letter.isalpha():
			result += letter.lower()
	return result


def count_words(line):
	word_counts = {}
	for this_word in line.split():
		clean_word_key = clean_word(this_word)
		if clean_word_key not in word_counts:
			word_counts[clean_word_key] = 0
		word_counts[clean_word_key] = word_counts[clean_word_key] + 1
	return word_counts


word_counts = count_words(input())
most_common = max(word_counts, key=word_counts.get)
print(f"word is {most_common}")
print(f"times is {word_counts[most_common]}")
