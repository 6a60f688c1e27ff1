def readValues():
    text=input()
    values=[]
    for val in text.split():
        values.append(float(val))
    return values

## Find the mean.
def meanOf(values):
    acc=0
    for val in values:
        acc=acc+val
    return acc/len(values)

def countAbove(values,bound):
    count=0
    for val in values:
        if val>bound:
            count=count+1
    return count

values=readValues()
bound=meanOf(values)
print("Mean is "+str(bound))
print("Above is "+str(countAbove(values,bound)))
