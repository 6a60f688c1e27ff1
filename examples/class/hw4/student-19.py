def read_board(num):
    grid=[]
    for index in range(num):
        grid.append(input().strip())
    return grid

def count_mines(grid, row, column):
    count=0
    nums=grid[max(row-1, 0):row+2]
    for i in range(len(nums)):
        line=nums[i]
        count+=line[max(column-1, 0):column+2].count('*')
    return count

def main():
    num=int(input())
    grid=read_board(num)
    for row in range(num):
        result=''
        for column in range(num):
            if grid[row][column]=='*':
                result+='*'
            else:
                result=result+str(count_mines(grid, row, column))
        print(f'row: {result}')

main()
