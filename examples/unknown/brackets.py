#--- see if brackets match ---
def isBalanced( theLine ):
  myDepth = 0
  for myLetter in theLine:
    if ( myLetter == '(' ):
      myDepth = myDepth + 1
    if ( myLetter == ')' ):
      myDepth = myDepth - 1
    if ( myDepth < 0 ):
      return False
  return ( myDepth == 0 )

#--- main program ---
print( 'balanced: ' + str( isBalanced( input() ) ) )
