## Read the temperatures.
def read_values():
	text = input()
	values = []
	for item in text.split():
		values.append(float(item))
	return values
def mean_of(values):
	total = 0
	for item in values:
		total += item
	return total / len(values)
## Count the warm days.
def count_above(values,limit):
	count = 0
	for item in values:
		if item > limit:
			count += 1
	return count
def main():
	values = read_values()
	limit = mean_of(values)
	print('Mean: ' + str(limit))
	print('Above: ' + str(count_above(values,limit)))
if __name__ == '__main__':
	main()
