def is_prime(number):
    """Test one number."""
    if number < 2:
        return False
    div = 2
    while div * div <= number:
        if number % div == 0:
            return False
        div += 1
    return True


def twin_primes(limit):
    """Collect the twin primes."""
    values = []
    for number in range(limit):
        if is_prime(number) and is_prime(number + 2):
            values.append((number,number + 2))
    return values


values = twin_primes(int(input()))
for item in values:
    print(f"Pair: {item}")
print(f"Found: {len(values)}")
