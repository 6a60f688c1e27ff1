## Test one number.
def isPrime(num):
    if num<2:
        return False
    div=2
    while div*div<=num:
        if num%div==0:
            return False
        div=div+1
    return True

## Collect the twin primes.
def twinPrimes(bound):
    values=[]
    for num in range(0,bound):
        if isPrime(num) and isPrime(num+2):
            values.append((num,num+2))
    return values

values=twinPrimes(int(input()))
for val in values:
    print("Pair is "+str(val))
print("Found is "+str(len(values)))
