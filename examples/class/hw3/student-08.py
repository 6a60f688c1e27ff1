# Test one number
def isPrime(num):
    if num < 2:
        return False
    f = 2
    while f * f <= num:
        if num % f == 0:
            return False
        f = f + 1
    return True


def twinPrimes(bound):
    nums = []
    for num in range(bound):
        if isPrime(num) and isPrime(num + 2):
            nums.append((num, num + 2))
    return nums


def main():
    nums = twinPrimes(int(input()))
    for x in nums:
        print('pair = ' + str(x))
    print('found = ' + str(len(nums)))


if __name__ == '__main__':
    main()
