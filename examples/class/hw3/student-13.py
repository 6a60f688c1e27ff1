def isPrime(number):
    if number < 2:
        return False
    div = 2
    while div * div <= number:
        if number % div == 0:
            return False
        div += 1
    return True

## Collect the twin primes.
def twinPrimes(bound):
    values = []
    for number in range(0,bound):
        if isPrime(number) and isPrime(number + 2):
            values.append((number,number + 2))
    return values

def main():
    values = twinPrimes(int(input()))
    for item in values:
        print('pair:',item)
    print('found:',len(values))

if __name__ == '__main__':
    main()
