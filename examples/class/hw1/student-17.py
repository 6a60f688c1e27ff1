## Read the temperatures.
def read_values():
	line = input()
	data_list = []
	for one_value in line.split():
		data_list.append(float(one_value))
	return data_list


## Find the mean.
def mean_of(data_list):
	running_sum = 0
	for i in range(len(data_list)):
		one_value = data_list[i]
		running_sum += one_value
	return running_sum / len(data_list)


## Count the warm days.
def count_above(data_list, limit):
	count = 0
	for i in range(len(data_list)):
		one_value = data_list[i]
		if one_value > limit:
			count += 1
	return count


data_list = read_values()
limit = mean_of(data_list)
print(f"mean is {limit}")
print(f"above is {count_above(data_list, limit)}")
