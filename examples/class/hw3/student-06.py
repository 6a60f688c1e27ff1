# test one number
def is_prime( num ):
	if num < 2:
		return False
	f = 2
	while f * f <= num:
		if num % f == 0:
			return False
		f += 1
	return True


# collect the twin primes
def twin_primes( m ):
	a = []
	for num in range( m ):
		if is_prime( num ) and is_prime( num + 2 ):
			a.append( ( num, num + 2 ) )
	return a


a = twin_primes( int( input() ) )
for i in range( len( a ) ):
	x = a[i]
	print( "Pair is {}".format( x ) )
print( "Found is {}".format( len( a ) ) )
