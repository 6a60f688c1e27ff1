def isPrime(number):
    if number < 2:
        return False
    factor = 2
    while factor * factor <= number:
        if number % factor == 0:
            return False
        factor += 1
    return True


#collect the twin primes
def twinPrimes(limit):
    dataList = []
    for number in range(0, limit):
        if isPrime(number) and isPrime(number + 2):
            dataList.append((number, number + 2))
    return dataList


def main():
    dataList = twinPrimes(int(input()))
    for i in range(0, len(dataList)):
        oneValue = dataList[i]
        print('pair is', oneValue)
    print('found is', len(dataList))


main()
