def read_board(num):
    grid = []
    for index in range(num):
        grid.append(input().strip())
    return grid

def count_mines(grid, row, col):
    count = 0
    nums = grid[max(row - 1, 0):row + 2]
    for line in nums:
        count = count + line[max(col - 1, 0):col + 2].count("*")
    return count

def main():
    num = int(input())
    grid = read_board(num)
    for row in range(num):
        result = ""
        for col in range(num):
            if grid[row][col] == "*":
                result = result + "*"
            else:
                result = result + str(count_mines(grid, row, col))
        print("row: {}".format(result))

main()
