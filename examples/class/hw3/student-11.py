def is_prime(num):
  """Test one number."""
  if num<2:
    return False
  div=2
  while div*div<=num:
    if num%div==0:
      return False
    div=div+1
  return True
def twin_primes(bound):
  """Collect the twin primes."""
  nums=[]
  for num in range(bound):
    if is_prime(num) and is_prime(num+2):
      nums.append((num, num+2))
  return nums
nums=twin_primes(int(input()))
for i in range(len(nums)):
  item=nums[i]
  print('Pair is '+str(item))
print('Found is '+str(len(nums)))
