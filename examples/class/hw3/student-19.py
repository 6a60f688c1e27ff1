def is_prime(num):
    if num<2:
        return False
    factor=2
    while factor*factor<=num:
        if num%factor==0:
            return False
        factor+=1
    return True

def twin_primes(bound):
    nums=[]
    for num in range(bound):
        if is_prime(num) and is_prime(num+2):
            nums.append((num, num+2))
    return nums

def main():
    nums=twin_primes(int(input()))
    for i in range(len(nums)):
        item=nums[i]
        print(f'pair: {item}')
    print(f'found: {len(nums)}')

main()
