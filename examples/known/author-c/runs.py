#--- shorten the text ---
def encodeText( theText ):
  myResult = ''
  myCount = 1
  for myIndex in range( 1, len( theText ) + 1 ):
    if ( theText[ myIndex : myIndex + 1 ] == theText[ myIndex - 1 ] ):
      myCount = myCount + 1
    else:
      myResult = myResult + theText[ myIndex - 1 ] + str( myCount )
      myCount = 1
  return myResult

#--- main program ---
print( 'result: ' + encodeText( input() ) )
