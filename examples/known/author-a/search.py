import sys
def f(a,x):
	l,r=0,len(a)
	while l<r:
		m=(l+r)//2
		if a[m]<x:l=m+1
		else:r=m
	return l if a[l:l+1]==[x] else -1
a=[*map(int,sys.stdin.readline().split())]
print(f(a,int(sys.stdin.readline())))
