import sys
def f(n):
	s=[1]*(n+1)
	for i in range(2,int(n**.5)+1):
		if s[i]:s[i*i::i]=[0]*len(s[i*i::i])
	return [i for i in range(2,n+1) if s[i]]
n=int(sys.stdin.readline())
print(*f(n))
