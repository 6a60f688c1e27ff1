def read_values():
    raw_text = input()
    data_list = []
    for one_value in raw_text.split():
        data_list.append(float(one_value))
    return data_list

# Find the mean
def mean_of(data_list):
    total = 0
    for i in range(len(data_list)):
        one_value = data_list[i]
        total += one_value
    return total / len(data_list)

# Count the warm days
def count_above(data_list, limit):
    count = 0
    for i in range(len(data_list)):
        one_value = data_list[i]
        if one_value > limit:
            count += 1
    return count

data_list = read_values()
limit = mean_of(data_list)
print("Mean is", limit)
print("Above is", count_above(data_list, limit))
