def clean_word(token):
	"""Keep only the letters."""
	res = ''
	for i in range(len(token)):
		char = token[i]
		if char.isalpha():
			res += char.lower()
	return res

def count_words(line):
	"""Count every word."""
	counts = dict()
	for token in line.split():
		key = clean_word(token)
		if key not in counts:
			counts[key] = 0
		counts[key] += 1
	return counts

def main():
	counts = count_words(input())
	top = max(counts, key=counts.get)
	print('word: ' + str(top))
	print('times: ' + str(counts[top]))

main()
