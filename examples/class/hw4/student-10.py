def read_board(num):
	"""Read the board."""
	board = []
	for index in range(num):
		board.append(input().strip())
	return board

def count_mines(board, rr, column):
	"""Count the mines around a cell."""
	cnt = 0
	nums = board[max(rr - 1, 0):rr + 2]
	for i in range(len(nums)):
		line = nums[i]
		cnt += line[max(column - 1, 0):column + 2].count('*')
	return cnt

def main():
	num = int(input())
	board = read_board(num)
	for rr in range(num):
		res = ''
		for column in range(num):
			if board[rr][column] == '*':
				res += '*'
			else:
				res += str(count_mines(board, rr, column))
		print('row: ' + str(res))

main()
