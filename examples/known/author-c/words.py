#--- count the words ---
def countWords( theWords ):
  myCounts = dict()
  for myWord in theWords:
    if ( myWord not in myCounts ):
      myCounts[ myWord ] = 0
    myCounts[ myWord ] = myCounts[ myWord ] + 1
  return myCounts

#--- main program ---
theCounts = countWords( input().split() )
for myWord in theCounts:
  print( myWord + ' appears: ' + str( theCounts[ myWord ] ) )
