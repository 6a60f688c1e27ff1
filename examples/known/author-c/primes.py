#--- check one number ---
def isPrime( theNumber ):
  myDivisor = 2
  while ( myDivisor < theNumber ):
    if ( theNumber % myDivisor == 0 ):
      return False
    myDivisor = myDivisor + 1
  return True

#--- main program ---
theLimit = int( input() )
for myNumber in range( 2, theLimit + 1 ):
  if ( isPrime( myNumber ) == True ):
    print( 'prime: ' + str( myNumber ) )
