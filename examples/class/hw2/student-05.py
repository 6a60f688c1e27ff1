## Keep only the letters.
def clean_word(token):
	res = ''
	for char in token:
		if char.isalpha():
			res += char.lower()
	return res
## Count every word.
def count_words(text):
	table = {}
	for token in text.split():
		key = clean_word(token)
		if key not in table:
			table[key] = 0
		table[key] += 1
	return table
def main():
	table = count_words(input())
	best = max(table,key=table.get)
	print('Word: ' + str(best))
	print('Times: ' + str(table[best]))
if __name__ == '__main__':
	main()
