import sys
def f(n):
	r=[n]
	while n>1:
		if n%2:n=3*n+1
		else:n//=2
		r+=[n]
	return r
n=int(sys.stdin.readline())
print(*f(n))
