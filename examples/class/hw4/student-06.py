def read_board( num ):
	g = []
	for j in range( num ):
		g.append( input().strip() )
	return g


# count the mines around a cell
def count_mines( g, y, col ):
	cnt = 0
	a = g[max( y - 1, 0 ):y + 2]
	for i in range( len( a ) ):
		s = a[i]
		cnt += s[max( col - 1, 0 ):col + 2].count( "*" )
	return cnt


num = int( input() )
g = read_board( num )
for y in range( num ):
	r = ""
	for col in range( num ):
		if g[y][col] == "*":
			r += "*"
		else:
			r += str( count_mines( g, y, col ) )
	print( "Row is {}".format( r ) )
