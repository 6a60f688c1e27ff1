def read_values():
	"""Read the temperatures."""
	line = input()
	nums = []
	for val in line.split():
		nums.append(float(val))
	return nums

def mean_of(nums):
	"""Find the mean."""
	acc = 0
	for i in range(len(nums)):
		val = nums[i]
		acc += val
	return acc / len(nums)

def count_above(nums, bound):
	"""Count the warm days."""
	cnt = 0
	for i in range(len(nums)):
		val = nums[i]
		if val > bound:
			cnt += 1
	return cnt

def main():
	nums = read_values()
	bound = mean_of(nums)
	print('mean: ' + str(bound))
	print('above: ' + str(count_above(nums, bound)))

main()
