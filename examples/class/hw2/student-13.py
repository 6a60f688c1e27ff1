## Keep only the letters.
def cleanWord(word):
    result = ''
    for letter in word:
        if letter.isalpha():
            result = result + letter.lower()
    return result

def countWords(line):
    counts = {}
    for word in line.split():
        key = cleanWord(word)
        if key not in counts:
            counts[key] = 0
        counts[key] = counts[key] + 1
    return counts

def main():
    counts = countWords(input())
    top = max(counts,key=counts.get)
    print('word:',top)
    print('times:',counts[top])

if __name__ == '__main__':
    main()
