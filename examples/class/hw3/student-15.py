# Test one number
def is_prime(number):
    if number < 2:
        return False
    factor = 2
    while factor * factor <= number:
        if number % factor == 0:
            return False
        factor += 1
    return True


def twin_primes(limit):
    values = []
    for number in range(limit):
        if is_prime(number) and is_prime(number + 2):
            values.append((number,number + 2))
    return values


def main():
    values = twin_primes(int(input()))
    for i in range(len(values)):
        item = values[i]
        print('pair =',item)
    print('found =',len(values))


if __name__ == '__main__':
    main()
