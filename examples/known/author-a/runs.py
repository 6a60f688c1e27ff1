import sys
def f(s):
	r=[]
	for x in s:
		if r and r[-1][0]==x:r[-1][1]+=1
		else:r+=[[x,1]]
	return [x+str(c) for x,c in r]
s=sys.stdin.readline().strip()
print(*f(s),sep='')
