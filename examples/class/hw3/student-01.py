def is_prime(number):
    """Test one number."""
    if number<2:
        return False
    factor=2
    while factor*factor<=number:
        if number%factor==0:
            return False
        factor+=1
    return True


def twin_primes(bound):
    """Collect the twin primes."""
    nums=[]
    for number in range(bound):
        if is_prime(number) and is_prime(number+2):
            nums.append((number, number+2))
    return nums


nums=twin_primes(int(input()))
for val in nums:
    print('Pair is '+str(val))
print('Found is '+str(len(nums)))
