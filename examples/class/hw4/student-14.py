#read the board
def read_board( the_number ):
    mine_field=[]
    for line_index in range( 0,the_number ):
        mine_field.append( input().strip() )
    return mine_field


def count_mines( mine_field,row_index,column ):
    how_many=0
    data_list=mine_field[max( row_index-1,0 ):row_index+2]
    for raw_text in data_list:
        how_many+=raw_text[max( column-1,0 ):column+2].count( '*' )
    return how_many


def main():
    the_number=int( input() )
    mine_field=read_board( the_number )
    for row_index in range( 0,the_number ):
        out_text=''
        for column in range( 0,the_number ):
            if ( mine_field[row_index][column]=='*' ):
                out_text=out_text+'*'
            else:
                out_text+=str( count_mines( mine_field,row_index,column ) )
        print( 'row: {}'.format( out_text ) )


main()
