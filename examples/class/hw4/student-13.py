## Read the board.
def readBoard(number):
    board = []
    for index in range(0,number):
        board.append(input().strip())
    return board

## Count the mines around a cell.
def countMines(board,row,column):
    cnt = 0
    values = board[max(row - 1,0):row + 2]
    for line in values:
        cnt = cnt + line[max(column - 1,0):column + 2].count('*')
    return cnt

def main():
    number = int(input())
    board = readBoard(number)
    for row in range(0,number):
        result = ''
        for column in range(0,number):
            if board[row][column] == '*':
                result += '*'
            else:
                result = result + str(countMines(board,row,column))
        print('row:',result)

if __name__ == '__main__':
    main()
