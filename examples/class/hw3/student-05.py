## Test one number.
def is_prime(number):
	if number < 2:
		return False
	factor = 2
	while factor * factor <= number:
		if number % factor == 0:
			return False
		factor += 1
	return True
## Collect the twin primes.
def twin_primes(limit):
	values = []
	for number in range(limit):
		if is_prime(number) and is_prime(number + 2):
			values.append((number,number + 2))
	return values
def main():
	values = twin_primes(int(input()))
	for item in values:
		print('Pair: ' + str(item))
	print('Found: ' + str(len(values)))
if __name__ == '__main__':
	main()
