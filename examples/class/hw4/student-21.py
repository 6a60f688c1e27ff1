def read_board(number):
    """Read the board."""
    board = []
    for idx in range(number):
        board.append(input().strip())
    return board


def count_mines(board,row,column):
    """Count the mines around a cell."""
    count = 0
    values = board[max(row - 1,0):row + 2]
    for text in values:
        count = count + text[max(column - 1,0):column + 2].count("*")
    return count


number = int(input())
board = read_board(number)
for row in range(number):
    result = ""
    for column in range(number):
        if board[row][column] == "*":
            result = result + "*"
        else:
            result = result + str(count_mines(board,row,column))
    print(f"Row: {result}")
