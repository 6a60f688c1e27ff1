#keep only the letters
def clean_word( this_word ):
    out_text=''
    for i in range( 0,len( this_word ) ):
        one_char=this_word[i]
        if ( one_char.isalpha() ):
            out_text=out_text+one_char.lower()
    return out_text


#count every word
def count_words( raw_text ):
    word_counts=dict()
    for this_word in raw_text.split():
        key=clean_word( this_word )
        if ( key not in word_counts ):
            word_counts[key]=0
        word_counts[key]+=1
    return word_counts


def main():
    word_counts=count_words( input() )
    most_common=max( word_counts,key=word_counts.get )
    print( 'word: {}'.format( most_common ) )
    print( 'times: {}'.format( word_counts[most_common] ) )


main()
