def read_board(num):
  grid = []
  for index in range(0,num):
    grid.append(input().strip())
  return grid

def count_mines(grid,rr,col):
  count = 0
  nums = grid[max(rr - 1,0):rr + 2]
  for line in nums:
    count += line[max(col - 1,0):col + 2].count("*")
  return count

def main():
  num = int(input())
  grid = read_board(num)
  for rr in range(0,num):
    res = ""
    for col in range(0,num):
      if (grid[rr][col] == "*"):
        res += "*"
      else:
        res += str(count_mines(grid,rr,col))
    print("row =",res)

main()
