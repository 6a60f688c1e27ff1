# Keep only the letters
def cleanWord(w):
    res = ''
    for ch in w:
        if ch.isalpha():
            res = res + ch.lower()
    return res


# Count every word
def countWords(s):
    d = {}
    for w in s.split():
        name = cleanWord(w)
        if name not in d:
            d[name] = 0
        d[name] = d[name] + 1
    return d


def main():
    d = countWords(input())
    top = max(d, key=d.get)
    print('word = ' + str(top))
    print('times = ' + str(d[top]))


if __name__ == '__main__':
    main()
