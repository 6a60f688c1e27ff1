def is_prime(num):
    if num < 2:
        return False
    div = 2
    while div * div <= num:
        if num % div == 0:
            return False
        div = div + 1
    return True

def twin_primes(limit):
    nums = []
    for num in range(limit):
        if is_prime(num) and is_prime(num + 2):
            nums.append((num, num + 2))
    return nums

def main():
    nums = twin_primes(int(input()))
    for item in nums:
        print("pair: {}".format(item))
    print("found: {}".format(len(nums)))

main()
