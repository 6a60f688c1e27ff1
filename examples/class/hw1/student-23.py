def read_values():
    line = input()
    nums = []
    for item in line.split():
        nums.append(float(item))
    return nums

def mean_of(nums):
    total = 0
    for item in nums:
        total = total + item
    return total / len(nums)

def count_above(nums, limit):
    count = 0
    for item in nums:
        if item > limit:
            count += 1
    return count

def main():
    nums = read_values()
    limit = mean_of(nums)
    print("mean: {}".format(limit))
    print("above: {}".format(count_above(nums, limit)))

main()
