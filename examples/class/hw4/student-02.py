#read the board
def readBoard(number):
    mineField = []
    for lineIndex in range(0, number):
        mineField.append(input().strip())
    return mineField


#count the mines around a cell
def countMines(mineField, rowIndex, colIndex):
    count = 0
    dataList = mineField[max(rowIndex - 1, 0):rowIndex + 2]
    for i in range(0, len(dataList)):
        line = dataList[i]
        count += line[max(colIndex - 1, 0):colIndex + 2].count('*')
    return count


def main():
    number = int(input())
    mineField = readBoard(number)
    for rowIndex in range(0, number):
        outText = ''
        for colIndex in range(0, number):
            if mineField[rowIndex][colIndex] == '*':
                outText = outText + '*'
            else:
                outText += str(countMines(mineField, rowIndex, colIndex))
        print('row is', outText)


main()
