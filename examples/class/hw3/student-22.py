# Test one number
def is_prime(the_number):
    if the_number < 2:
        return False
    factor = 2
    while factor * factor <= the_number:
        if the_number % factor == 0:
            return False
        factor += 1
    return True

# Collect the twin primes
def twin_primes(limit):
    data_list = []
    for the_number in range(limit):
        if is_prime(the_number) and is_prime(the_number + 2):
            data_list.append((the_number, the_number + 2))
    return data_list

data_list = twin_primes(int(input()))
for i in range(len(data_list)):
    one_value = data_list[i]
    print("Pair is", one_value)
print("Found is", len(data_list))
