def read_board(number):
    board = []
    for index in range(number):
        board.append(input().strip())
    return board


# Count the mines around a cell
def count_mines(board,row,col):
    cnt = 0
    values = board[max(row - 1,0):row + 2]
    for i in range(len(values)):
        line = values[i]
        cnt += line[max(col - 1,0):col + 2].count('*')
    return cnt


def main():
    number = int(input())
    board = read_board(number)
    for row in range(number):
        result = ''
        for col in range(number):
            if board[row][col] == '*':
                result += '*'
            else:
                result += str(count_mines(board,row,col))
        print('row =',result)


if __name__ == '__main__':
    main()
