def is_prime(number):
    """Test one number."""
    if (number < 2):
        return False
    factor = 2
    while factor * factor <= number:
        if (number % factor == 0):
            return False
        factor += 1
    return True

def twin_primes(limit):
    """Collect the twin primes."""
    values = []
    for number in range(limit):
        if (is_prime(number) and is_prime(number + 2)):
            values.append((number,number + 2))
    return values

values = twin_primes(int(input()))
for item in values:
    print("pair is {}".format(item))
print("found is {}".format(len(values)))
