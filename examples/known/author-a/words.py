import sys
def f(a):
	d={}
	for x in a:d[x]=d.get(x,0)+1
	return sorted(d.items(),key=lambda p:-p[1])
a=sys.stdin.read().lower().split()
for x,c in f(a)[:10]:print(x,c)
