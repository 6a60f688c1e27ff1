# Read the temperatures
def read_values():
    line = input()
    values = []
    for item in line.split():
        values.append(float(item))
    return values


# Find the mean
def mean_of(values):
    total = 0
    for i in range(len(values)):
        item = values[i]
        total += item
    return total / len(values)


# Count the warm days
def count_above(values,limit):
    cnt = 0
    for i in range(len(values)):
        item = values[i]
        if item > limit:
            cnt += 1
    return cnt


def main():
    values = read_values()
    limit = mean_of(values)
    print('mean =',limit)
    print('above =',count_above(values,limit))


if __name__ == '__main__':
    main()
