def clean_word(word):
    result = ""
    for letter in word:
        if letter.isalpha():
            result += letter.lower()
    return result

# Count every word
def count_words(line):
    table = {}
    for word in line.split():
        key = clean_word(word)
        if key not in table:
            table[key] = 0
        table[key] += 1
    return table

def main():
    table = count_words(input())
    best = max(table, key=table.get)
    print(f"word: {best}")
    print(f"times: {table[best]}")

if __name__ == "__main__":
    main()
