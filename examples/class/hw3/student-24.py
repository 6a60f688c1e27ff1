## Test one number.
def is_prime(number):
  if number<2:
    return False
  factor=2
  while factor*factor<=number:
    if number%factor==0:
      return False
    factor=factor+1
  return True


## Collect the twin primes.
def twin_primes(limit):
  nums=[]
  for number in range(limit):
    if is_prime(number) and is_prime(number+2):
      nums.append((number, number+2))
  return nums


nums=twin_primes(int(input()))
for item in nums:
  print('Pair: {}'.format(item))
print('Found: {}'.format(len(nums)))
