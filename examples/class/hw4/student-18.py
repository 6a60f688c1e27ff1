def read_board(number):
    """Read the board."""
    grid = []
    for index in range(number):
        grid.append(input().strip())
    return grid

def count_mines(grid,row,col):
    """Count the mines around a cell."""
    count = 0
    values = grid[max(row - 1,0):row + 2]
    for line in values:
        count += line[max(col - 1,0):col + 2].count("*")
    return count

number = int(input())
grid = read_board(number)
for row in range(number):
    result = ""
    for col in range(number):
        if (grid[row][col] == "*"):
            result += "*"
        else:
            result += str(count_mines(grid,row,col))
    print("row is {}".format(result))
