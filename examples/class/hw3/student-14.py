#test one number
def is_prime( the_number ):
    if ( the_number<2 ):
        return False
    test_factor=2
    while test_factor*test_factor<=the_number:
        if ( the_number%test_factor==0 ):
            return False
        test_factor+=1
    return True


def twin_primes( limit ):
    data_list=[]
    for the_number in range( 0,limit ):
        if ( is_prime( the_number ) and is_prime( the_number+2 ) ):
            data_list.append( ( the_number,the_number+2 ) )
    return data_list


def main():
    data_list=twin_primes( int( input() ) )
    for item in data_list:
        print( 'pair: {}'.format( item ) )
    print( 'found: {}'.format( len( data_list ) ) )


main()
