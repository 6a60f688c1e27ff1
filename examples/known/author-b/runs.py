"""Compress repeated letters."""

from itertools import groupby


def encode_runs(text: str) -> str:
    """Return each letter followed by the length of its run."""
    return "".join(f"{letter}{len(list(run))}" for letter, run in groupby(text))


def main() -> None:
    text = input("Text: ")
    print(f"Encoded: {encode_runs(text)}")


if __name__ == "__main__":
    main()
