# Test one number
def is_prime(number):
  if number<2:
    return False
  factor=2
  while factor*factor<=number:
    if number%factor==0:
      return False
    factor+=1
  return True


# Collect the twin primes
def twin_primes(upper_limit):
  data_list=[]
  for number in range(0, upper_limit):
    if is_prime(number) and is_prime(number+2):
      data_list.append((number, number+2))
  return data_list


def main():
  data_list=twin_primes(int(input()))
  for one_value in data_list:
    print('Pair is {}'.format(one_value))
  print('Found is {}'.format(len(data_list)))


main()
