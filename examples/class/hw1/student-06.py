# read the temperatures
def read_values():
	s = input()
	a = []
	for x in s.split():
		a.append( float( x ) )
	return a


def mean_of( a ):
	t = 0
	for i in range( len( a ) ):
		x = a[i]
		t += x
	return t / len( a )


# count the warm days
def count_above( a, m ):
	cnt = 0
	for i in range( len( a ) ):
		x = a[i]
		if x > m:
			cnt += 1
	return cnt


a = read_values()
m = mean_of( a )
print( "Mean is {}".format( m ) )
print( "Above is {}".format( count_above( a, m ) ) )
