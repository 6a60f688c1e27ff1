def read_values():
    """Read the temperatures."""
    line=input()
    nums=[]
    for val in line.split():
        nums.append(float(val))
    return nums


def mean_of(nums):
    """Find the mean."""
    acc=0
    for val in nums:
        acc=acc+val
    return acc/len(nums)


def count_above(nums, bound):
    """Count the warm days."""
    cnt=0
    for val in nums:
        if val>bound:
            cnt+=1
    return cnt


nums=read_values()
bound=mean_of(nums)
print('Mean is '+str(bound))
print('Above is '+str(count_above(nums, bound)))
