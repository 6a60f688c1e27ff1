## Read the board.
def read_board(the_number):
	mine_field = []
	for line_index in range(the_number):
		mine_field.append(input().strip())
	return mine_field


## Count the mines around a cell.
def count_mines(mine_field, row_index, col_index):
	count = 0
	data_list = mine_field[max(row_index - 1, 0):row_index + 2]
	for i in range(len(data_list)):
		line = data_list[i]
		count += line[max(col_index - 1, 0):col_index + 2].count("*")
	return count


the_number = int(input())
mine_field = read_board(the_number)
for row_index in range(the_number):
	result = ""
	for col_index in range(the_number):
		if mine_field[row_index][col_index] == "*":
			result += "*"
		else:
			result += str(count_mines(mine_field, row_index, col_index))
	print(f"row is {result}")
