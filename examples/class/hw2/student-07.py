# Keep only the letters
def clean_word(word):
    res = ''
    for i in range(len(word)):
        char = word[i]
        if char.isalpha():
            res = res + char.lower()
    return res


# Count every word
def count_words(text):
    counts = {}
    for word in text.split():
        name = clean_word(word)
        if name not in counts:
            counts[name] = 0
        counts[name] += 1
    return counts


def main():
    counts = count_words(input())
    top = max(counts, key=counts.get)
    print(f'Word: {top}')
    print(f'Times: {counts[top]}')


main()
