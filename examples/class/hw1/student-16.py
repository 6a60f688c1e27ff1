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
    for i in range(len(nums)):
        val = nums[i]
        total = total + val
    return total / len(nums)

# Count the warm days
def count_above(nums, limit):
    cnt = 0
    for val in nums:
        if val > limit:
            cnt = cnt + 1
    return cnt

def main():
    nums = read_values()
    limit = mean_of(nums)
    print("mean =", limit)
    print("above =", count_above(nums, limit))

main()
