def clean_word(token):
    """Keep only the letters."""
    res=''
    for char in token:
        if char.isalpha():
            res+=char.lower()
    return res


def count_words(line):
    """Count every word."""
    counts={}
    for token in line.split():
        key=clean_word(token)
        if key not in counts:
            counts[key]=0
        counts[key]=counts[key]+1
    return counts


counts=count_words(input())
top=max(counts, key=counts.get)
print('Word is '+str(top))
print('Times is '+str(counts[top]))
