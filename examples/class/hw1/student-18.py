def read_values():
    """Read the temperatures."""
    line = input()
    values = []
    for item in line.split():
        values.append(float(item))
    return values

def mean_of(values):
    """Find the mean."""
    total = 0
    for item in values:
        total += item
    return total / len(values)

def count_above(values,limit):
    """Count the warm days."""
    count = 0
    for item in values:
        if (item > limit):
            count += 1
    return count

values = read_values()
limit = mean_of(values)
print("mean is {}".format(limit))
print("above is {}".format(count_above(values,limit)))
