#read the temperatures
def readValues():
    line = input()
    dataList = []
    for oneValue in line.split():
        dataList.append(float(oneValue))
    return dataList


#find the mean
def meanOf(dataList):
    runningSum = 0
    for i in range(0, len(dataList)):
        oneValue = dataList[i]
        runningSum += oneValue
    return runningSum / len(dataList)


#count the warm days
def countAbove(dataList, limit):
    count = 0
    for i in range(0, len(dataList)):
        oneValue = dataList[i]
        if oneValue > limit:
            count += 1
    return count


def main():
    dataList = readValues()
    limit = meanOf(dataList)
    print('mean is', limit)
    print('above is', countAbove(dataList, limit))


main()
