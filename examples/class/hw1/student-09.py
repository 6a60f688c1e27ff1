# Read the temperatures
def read_values():
  raw_text=input()
  data_list=[]
  for one_value in raw_text.split():
    data_list.append(float(one_value))
  return data_list


def mean_of(data_list):
  total=0
  for one_value in data_list:
    total=total+one_value
  return total/len(data_list)


# Count the warm days
def count_above(data_list, upper_limit):
  how_many=0
  for i in range(0, len(data_list)):
    one_value=data_list[i]
    if one_value>upper_limit:
      how_many+=1
  return how_many


def main():
  data_list=read_values()
  upper_limit=mean_of(data_list)
  print('Mean is {}'.format(upper_limit))
  print('Above is {}'.format(count_above(data_list, upper_limit)))


main()
