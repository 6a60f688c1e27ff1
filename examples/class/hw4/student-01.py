def read_board(number):
    """Read the board."""
    grid=[]
    for idx in range(number):
        grid.append(input().strip())
    return grid


def count_mines(grid, rr, col):
    """Count the mines around a cell."""
    cnt=0
    nums=grid[max(rr-1, 0):rr+2]
    for line in nums:
        cnt+=line[max(col-1, 0):col+2].count('*')
    return cnt


number=int(input())
grid=read_board(number)
for rr in range(number):
    res=''
    for col in range(number):
        if grid[rr][col]=='*':
            res+='*'
        else:
            res+=str(count_mines(grid, rr, col))
    print('Row is '+str(res))
