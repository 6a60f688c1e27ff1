## Read the board.
def readBoard(num):
    grid=[]
    for idx in range(0,num):
        grid.append(input().strip())
    return grid

## Count the mines around a cell.
def countMines(grid,row,column):
    count=0
    values=grid[max(row-1,0):row+2]
    for text in values:
        count=count+text[max(column-1,0):column+2].count("*")
    return count

num=int(input())
grid=readBoard(num)
for row in range(0,num):
    res=""
    for column in range(0,num):
        if grid[row][column]=="*":
            res=res+"*"
        else:
            res+=str(countMines(grid,row,column))
    print("Row is "+str(res))
