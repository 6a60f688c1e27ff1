# read the temperatures
def read_values():
    text = input()
    nums = []
    for val in text.split():
        nums.append(float(val))
    return nums


# find the mean
def mean_of(nums):
    acc = 0
    for val in nums:
        acc += val
    return acc / len(nums)


# count the warm days
def count_above(nums,limit):
    cnt = 0
    for val in nums:
        if val > limit:
            cnt += 1
    return cnt


def main():
    nums = read_values()
    limit = mean_of(nums)
    print(f'mean = {limit}')
    print(f'above = {count_above(nums,limit)}')


if __name__ == '__main__':
    main()
