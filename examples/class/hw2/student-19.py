def clean_word(word):
    result=''
    for i in range(len(word)):
        letter=word[i]
        if letter.isalpha():
            result+=letter.lower()
    return result

def count_words(line):
    counts=dict()
    for word in line.split():
        name=clean_word(word)
        if name not in counts:
            counts[name]=0
        counts[name]=counts[name]+1
    return counts

def main():
    counts=count_words(input())
    top=max(counts, key=counts.get)
    print(f'word: {top}')
    print(f'times: {counts[top]}')

main()
