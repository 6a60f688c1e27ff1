# Read the board
def read_board(num):
    grid = []
    for idx in range(num):
        grid.append(input().strip())
    return grid

# Count the mines around a cell
def count_mines(grid, row, col):
    cnt = 0
    nums = grid[max(row - 1, 0):row + 2]
    for i in range(len(nums)):
        line = nums[i]
        cnt = cnt + line[max(col - 1, 0):col + 2].count("*")
    return cnt

def main():
    num = int(input())
    grid = read_board(num)
    for row in range(num):
        res = ""
        for col in range(num):
            if grid[row][col] == "*":
                res = res + "*"
            else:
                res = res + str(count_mines(grid, row, col))
        print("row =", res)

main()
