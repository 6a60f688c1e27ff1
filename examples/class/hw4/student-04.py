# Read the board
def read_board(number):
    board = []
    for idx in range(0, number):
        board.append(input().strip())
    return board

# Count the mines around a cell
def count_mines(board, rr, column):
    count = 0
    values = board[max(rr - 1, 0):rr + 2]
    for line in values:
        count += line[max(column - 1, 0):column + 2].count("*")
    return count

def main():
    number = int(input())
    board = read_board(number)
    for rr in range(0, number):
        result = ""
        for column in range(0, number):
            if board[rr][column] == "*":
                result += "*"
            else:
                result += str(count_mines(board, rr, column))
        print(f"row: {result}")

if __name__ == "__main__":
    main()
