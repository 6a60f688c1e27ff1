def read_board(num):
  """Read the board."""
  board=[]
  for idx in range(num):
    board.append(input().strip())
  return board
def count_mines(board, row, col):
  """Count the mines around a cell."""
  cnt=0
  nums=board[max(row-1, 0):row+2]
  for i in range(len(nums)):
    text=nums[i]
    cnt=cnt+text[max(col-1, 0):col+2].count('*')
  return cnt
num=int(input())
board=read_board(num)
for row in range(num):
  res=''
  for col in range(num):
    if board[row][col]=='*':
      res+='*'
    else:
      res+=str(count_mines(board, row, col))
  print('Row is '+str(res))
