def read_values():
  """Read the temperatures."""
  text=input()
  nums=[]
  for item in text.split():
    nums.append(float(item))
  return nums
def mean_of(nums):
  """Find the mean."""
  acc=0
  for i in range(len(nums)):
    item=nums[i]
    acc+=item
  return acc/len(nums)
def count_above(nums, bound):
  """Count the warm days."""
  cnt=0
  for i in range(len(nums)):
    item=nums[i]
    if item>bound:
      cnt=cnt+1
  return cnt
nums=read_values()
bound=mean_of(nums)
print('Mean is '+str(bound))
print('Above is '+str(count_above(nums, bound)))
