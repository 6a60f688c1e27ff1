## Read the temperatures.
def read_values():
  line=input()
  nums=[]
  for item in line.split():
    nums.append(float(item))
  return nums


## Find the mean.
def mean_of(nums):
  total=0
  for item in nums:
    total=total+item
  return total/len(nums)


## Count the warm days.
def count_above(nums, limit):
  count=0
  for item in nums:
    if item>limit:
      count=count+1
  return count


nums=read_values()
limit=mean_of(nums)
print('Mean: {}'.format(limit))
print('Above: {}'.format(count_above(nums, limit)))
