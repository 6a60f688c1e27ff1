# read the board
def read_board(num):
    grid = []
    for index in range(num):
        grid.append(input().strip())
    return grid


# count the mines around a cell
def count_mines(grid,rr,col):
    cnt = 0
    nums = grid[max(rr - 1,0):rr + 2]
    for text in nums:
        cnt += text[max(col - 1,0):col + 2].count('*')
    return cnt


def main():
    num = int(input())
    grid = read_board(num)
    for rr in range(num):
        res = ''
        for col in range(num):
            if grid[rr][col] == '*':
                res += '*'
            else:
                res += str(count_mines(grid,rr,col))
        print(f'row = {res}')


if __name__ == '__main__':
    main()
