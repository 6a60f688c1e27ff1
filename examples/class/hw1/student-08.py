# Read the temperatures
def readValues():
    s = input()
    nums = []
    for x in s.split():
        nums.append(float(x))
    return nums


# Find the mean
def meanOf(nums):
    t = 0
    for x in nums:
        t = t + x
    return t / len(nums)


# Count the warm days
def countAbove(nums, bound):
    c = 0
    for x in nums:
        if x > bound:
            c += 1
    return c


def main():
    nums = readValues()
    bound = meanOf(nums)
    print('mean = ' + str(bound))
    print('above = ' + str(countAbove(nums, bound)))


if __name__ == '__main__':
    main()
