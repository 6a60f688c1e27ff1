"""Group words by their letters."""


def group_anagrams(words: list[str]) -> list[list[str]]:
    """Return the sets of words that share their letters."""
    groups: dict[str, list[str]] = {}
    for word in words:
        groups.setdefault("".join(sorted(word)), []).append(word)
    return list(groups.values())


def main() -> None:
    words = input("Words: ").split()
    print(f"Groups: {group_anagrams(words)}")


if __name__ == "__main__":
    main()
