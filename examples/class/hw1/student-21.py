def read_values():
    """Read the temperatures."""
    text = input()
    values = []
    for item in text.split():
        values.append(float(item))
    return values


def mean_of(values):
    """Find the mean."""
    total = 0
    for item in values:
        total = total + item
    return total / len(values)


def count_above(values,limit):
    """Count the warm days."""
    count = 0
    for item in values:
        if item > limit:
            count = count + 1
    return count


values = read_values()
limit = mean_of(values)
print(f"Mean: {limit}")
print(f"Above: {count_above(values,limit)}")
