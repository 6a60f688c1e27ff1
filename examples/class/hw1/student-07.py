def read_values():
    text = input()
    nums = []
    for val in text.split():
        nums.append(float(val))
    return nums


# Find the mean
def mean_of(nums):
    acc = 0
    for i in range(len(nums)):
        val = nums[i]
        acc += val
    return acc / len(nums)


def count_above(nums, bound):
    cnt = 0
    for i in range(len(nums)):
        val = nums[i]
        if val > bound:
            cnt += 1
    return cnt


def main():
    nums = read_values()
    bound = mean_of(nums)
    print(f'Mean: {bound}')
    print(f'Above: {count_above(nums, bound)}')


main()
