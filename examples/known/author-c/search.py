#--- look at every item ---
def findItem( theItems, theTarget ):
  myIndex = 0
  while ( myIndex < len( theItems ) ):
    if ( theItems[ myIndex ] == theTarget ):
      return myIndex
    myIndex = myIndex + 1
  return -1

#--- main program ---
theItems = input().split()
print( 'found at: ' + str( findItem( theItems, input() ) ) )
