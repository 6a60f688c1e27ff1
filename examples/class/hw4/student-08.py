# Read the board
def readBoard(num):
    grid = []
    for j in range(num):
        grid.append(input().strip())
    return grid


# Count the mines around a cell
def countMines(grid, y, z):
    c = 0
    nums = grid[max(y - 1, 0):y + 2]
    for s in nums:
        c = c + s[max(z - 1, 0):z + 2].count('*')
    return c


def main():
    num = int(input())
    grid = readBoard(num)
    for y in range(num):
        res = ''
        for z in range(num):
            if grid[y][z] == '*':
                res = res + '*'
            else:
                res = res + str(countMines(grid, y, z))
        print('row = ' + str(res))


if __name__ == '__main__':
    main()
