# Test one number
def is_prime(num):
    if num < 2:
        return False
    factor = 2
    while factor * factor <= num:
        if num % factor == 0:
            return False
        factor = factor + 1
    return True

# Collect the twin primes
def twin_primes(limit):
    nums = []
    for num in range(limit):
        if is_prime(num) and is_prime(num + 2):
            nums.append((num, num + 2))
    return nums

def main():
    nums = twin_primes(int(input()))
    for i in range(len(nums)):
        val = nums[i]
        print("pair =", val)
    print("found =", len(nums))

main()
