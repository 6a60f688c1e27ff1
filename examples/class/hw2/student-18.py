def clean_word(token):
    """Keep only the letters."""
    result = ""
    for char in token:
        if (char.isalpha()):
            result += char.lower()
    return result

def count_words(line):
    """Count every word."""
    table = dict()
    for token in line.split():
        key = clean_word(token)
        if (key not in table):
            table[key] = 0
        table[key] += 1
    return table

table = count_words(input())
best = max(table,key=table.get)
print("word is {}".format(best))
print("times is {}".format(table[best]))
