# Keep only the letters
def clean_word(token):
    res = ""
    for i in range(len(token)):
        letter = token[i]
        if letter.isalpha():
            res = res + letter.lower()
    return res

# Count every word
def count_words(line):
    counts = {}
    for token in line.split():
        key = clean_word(token)
        if key not in counts:
            counts[key] = 0
        counts[key] = counts[key] + 1
    return counts

def main():
    counts = count_words(input())
    top = max(counts, key=counts.get)
    print("word =", top)
    print("times =", counts[top])

main()
