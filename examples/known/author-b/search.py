"""Search a sorted list."""

from bisect import bisect_left


def find_index(values: list[int], target: int) -> int | None:
    """Return the position of the target, if it is there."""
    index = bisect_left(values, target)
    if index == len(values) or values[index] != target:
        return None
    return index


def main() -> None:
    values = [int(word) for word in input("Values: ").split()]
    target = int(input("Target: "))
    print(f"Index: {find_index(values, target)}")


if __name__ == "__main__":
    main()
