def isPrime(number):
    """Test one number."""
    if (number < 2):
        return False
    testFactor = 2
    while testFactor * testFactor <= number:
        if (number % testFactor == 0):
            return False
        testFactor += 1
    return True

def twinPrimes(limit):
    """Collect the twin primes."""
    dataList = []
    for number in range(0, limit):
        if (isPrime(number) and isPrime(number + 2)):
            dataList.append((number, number + 2))
    return dataList

def main():
    dataList = twinPrimes(int(input()))
    for item in dataList:
        print("Pair = {}".format(item))
    print("Found = {}".format(len(dataList)))

if __name__ == "__main__":
    main()
