## Read the board.
def read_board(number):
  board=[]
  for index in range(number):
    board.append(input().strip())
  return board


## Count the mines around a cell.
def count_mines(board, row, col):
  count=0
  nums=board[max(row-1, 0):row+2]
  for i in range(len(nums)):
    line=nums[i]
    count=count+line[max(col-1, 0):col+2].count('*')
  return count


number=int(input())
board=read_board(number)
for row in range(number):
  res=''
  for col in range(number):
    if board[row][col]=='*':
      res=res+'*'
    else:
      res=res+str(count_mines(board, row, col))
  print('Row: {}'.format(res))
