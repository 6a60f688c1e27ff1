#read the temperatures
def read_values():
    raw_text=input()
    data_list=[]
    for item in raw_text.split():
        data_list.append( float( item ) )
    return data_list


#find the mean
def mean_of( data_list ):
    total=0
    for i in range( 0,len( data_list ) ):
        item=data_list[i]
        total+=item
    return total/len( data_list )


#count the warm days
def count_above( data_list,limit ):
    how_many=0
    for i in range( 0,len( data_list ) ):
        item=data_list[i]
        if ( item>limit ):
            how_many+=1
    return how_many


def main():
    data_list=read_values()
    limit=mean_of( data_list )
    print( 'mean: {}'.format( limit ) )
    print( 'above: {}'.format( count_above( data_list,limit ) ) )


main()
