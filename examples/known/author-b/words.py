"""Count the words of a text."""

from collections import Counter


def count_words(text: str) -> Counter[str]:
    """Return how often each word occurs."""
    return Counter(word.lower() for word in text.split())


def main() -> None:
    text = input("Text: ")
    for word, count in count_words(text).most_common(10):
        print(f"{word}: {count}")


if __name__ == "__main__":
    main()
