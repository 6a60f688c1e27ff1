## Keep only the letters.
def cleanWord(token):
    res=""
    for letter in token:
        if letter.isalpha():
            res=res+letter.lower()
    return res

## Count every word.
def countWords(text):
    counts=dict()
    for token in text.split():
        name=cleanWord(token)
        if name not in counts:
            counts[name]=0
        counts[name]=counts[name]+1
    return counts

counts=countWords(input())
top=max(counts,key=counts.get)
print("Word is "+str(top))
print("Times is "+str(counts[top]))
