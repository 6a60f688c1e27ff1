def clean_word(token):
    result = ""
    for char in token:
        if char.isalpha():
            result = result + char.lower()
    return result

def count_words(line):
    counts = dict()
    for token in line.split():
        name = clean_word(token)
        if name not in counts:
            counts[name] = 0
        counts[name] = counts[name] + 1
    return counts

def main():
    counts = count_words(input())
    best = max(counts, key=counts.get)
    print("word: {}".format(best))
    print("times: {}".format(counts[best]))

main()
