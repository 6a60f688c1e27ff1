# Read the temperatures
def read_values():
  line = input()
  nums = []
  for val in line.split():
    nums.append(float(val))
  return nums

# Find the mean
def mean_of(nums):
  total = 0
  for val in nums:
    total += val
  return total / len(nums)

# Count the warm days
def count_above(nums,limit):
  count = 0
  for val in nums:
    if (val > limit):
      count += 1
  return count

def main():
  nums = read_values()
  limit = mean_of(nums)
  print("mean =",limit)
  print("above =",count_above(nums,limit))

main()
