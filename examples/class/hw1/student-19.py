def read_values():
    line=input()
    nums=[]
    for item in line.split():
        nums.append(float(item))
    return nums

def mean_of(nums):
    acc=0
    for i in range(len(nums)):
        item=nums[i]
        acc+=item
    return acc/len(nums)

def count_above(nums, bound):
    count=0
    for i in range(len(nums)):
        item=nums[i]
        if item>bound:
            count+=1
    return count

def main():
    nums=read_values()
    bound=mean_of(nums)
    print(f'mean: {bound}')
    print(f'above: {count_above(nums, bound)}')

main()
