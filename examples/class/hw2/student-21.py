def clean_word(word):
    """Keep only the letters."""
    result = ""
    for letter in word:
        if letter.isalpha():
            result += letter.lower()
    return result


def count_words(text):
    """Count every word."""
    counts = {}
    for word in text.split():
        key = clean_word(word)
        if key not in counts:
            counts[key] = 0
        counts[key] = counts[key] + 1
    return counts


counts = count_words(input())
best = max(counts,key=counts.get)
print(f"Word: {best}")
print(f"Times: {counts[best]}")
