# Read the board
def read_board(the_number):
    mine_field = []
    for line_index in range(the_number):
        mine_field.append(input().strip())
    return mine_field

def count_mines(mine_field, row, col_index):
    count = 0
    data_list = mine_field[max(row - 1, 0):row + 2]
    for i in range(len(data_list)):
        raw_text = data_list[i]
        count += raw_text[max(col_index - 1, 0):col_index + 2].count("*")
    return count

the_number = int(input())
mine_field = read_board(the_number)
for row in range(the_number):
    out_text = ""
    for col_index in range(the_number):
        if mine_field[row][col_index] == "*":
            out_text += "*"
        else:
            out_text += str(count_mines(mine_field, row, col_index))
    print("Row is", out_text)
