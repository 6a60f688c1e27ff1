#keep only the letters
def cleanWord(thisWord):
    outText = ''
    for i in range(0, len(thisWord)):
        letter = thisWord[i]
        if letter.isalpha():
            outText += letter.lower()
    return outText


#count every word
def countWords(line):
    wordCounts = dict()
    for thisWord in line.split():
        cleanWordKey = cleanWord(thisWord)
        if cleanWordKey not in wordCounts:
            wordCounts[cleanWordKey] = 0
        wordCounts[cleanWordKey] += 1
    return wordCounts


def main():
    wordCounts = countWords(input())
    mostCommon = max(wordCounts, key=wordCounts.get)
    print('word is', mostCommon)
    print('times is', wordCounts[mostCommon])


main()
