"""List the primes up to a limit."""


def find_primes(limit: int) -> list[int]:
    """Return every prime that is at most the limit."""
    primes: list[int] = []
    for candidate in range(2, limit + 1):
        if all(candidate % prime for prime in primes):
            primes.append(candidate)
    return primes


def main() -> None:
    limit = int(input("Limit: "))
    print(f"Primes: {find_primes(limit)}")


if __name__ == "__main__":
    main()
