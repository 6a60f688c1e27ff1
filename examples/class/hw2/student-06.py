# keep only the letters
def clean_word( token ):
	r = ""
	for i in range( len( token ) ):
		ch = token[i]
		if ch.isalpha():
			r += ch.lower()
	return r


# count every word
def count_words( s ):
	counts = {}
	for token in s.split():
		name = clean_word( token )
		if name not in counts:
			counts[name] = 0
		counts[name] += 1
	return counts


counts = count_words( input() )
b = max( counts, key=counts.get )
print( "Word is {}".format( b ) )
print( "Times is {}".format( counts[b] ) )
