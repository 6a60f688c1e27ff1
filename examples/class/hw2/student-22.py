# Keep only the letters
def clean_word(this_word):
    out_text = ""
    for i in range(len(this_word)):
        one_char = this_word[i]
        if one_char.isalpha():
            out_text += one_char.lower()
    return out_text

# Count every word
def count_words(raw_text):
    table = dict()
    for this_word in raw_text.split():
        clean_word_key = clean_word(this_word)
        if clean_word_key not in table:
            table[clean_word_key] = 0
        table[clean_word_key] += 1
    return table

table = count_words(input())
most_common = max(table, key=table.get)
print("Word is", most_common)
print("Times is", table[most_common])
