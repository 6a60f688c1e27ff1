# keep only the letters
def clean_word(token):
    res = ''
    for char in token:
        if char.isalpha():
            res = res + char.lower()
    return res


# count every word
def count_words(text):
    counts = {}
    for token in text.split():
        name = clean_word(token)
        if name not in counts:
            counts[name] = 0
        counts[name] += 1
    return counts


def main():
    counts = count_words(input())
    top = max(counts,key=counts.get)
    print(f'word = {top}')
    print(f'times = {counts[top]}')


if __name__ == '__main__':
    main()
