# Read the board
def read_board(number):
  mine_field=[]
  for line_index in range(0, number):
    mine_field.append(input().strip())
  return mine_field


# Count the mines around a cell
def count_mines(mine_field, row_index, col_index):
  how_many=0
  data_list=mine_field[max(row_index-1, 0):row_index+2]
  for i in range(0, len(data_list)):
    raw_text=data_list[i]
    how_many+=raw_text[max(col_index-1, 0):col_index+2].count('*')
  return how_many


def main():
  number=int(input())
  mine_field=read_board(number)
  for row_index in range(0, number):
    result=''
    for col_index in range(0, number):
      if mine_field[row_index][col_index]=='*':
        result+='*'
      else:
        result+=str(count_mines(mine_field, row_index, col_index))
    print('Row is {}'.format(result))


main()
