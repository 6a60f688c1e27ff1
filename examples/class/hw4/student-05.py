def read_board(number):
	board = []
	for idx in range(number):
		board.append(input().strip())
	return board
## Count the mines around a cell.
def count_mines(board,row,column):
	count = 0
	values = board[max(row - 1,0):row + 2]
	for text in values:
		count += text[max(column - 1,0):column + 2].count('*')
	return count
def main():
	number = int(input())
	board = read_board(number)
	for row in range(number):
		res = ''
		for column in range(number):
			if board[row][column] == '*':
				res += '*'
			else:
				res += str(count_mines(board,row,column))
		print('Row: ' + str(res))
if __name__ == '__main__':
	main()
