## Read the temperatures.
def readValues():
    line = input()
    values = []
    for item in line.split():
        values.append(float(item))
    return values

## Find the mean.
def meanOf(values):
    total = 0
    for item in values:
        total = total + item
    return total / len(values)

## Count the warm days.
def countAbove(values,bound):
    cnt = 0
    for item in values:
        if item > bound:
            cnt += 1
    return cnt

def main():
    values = readValues()
    bound = meanOf(values)
    print('mean:',bound)
    print('above:',countAbove(values,bound))

if __name__ == '__main__':
    main()
