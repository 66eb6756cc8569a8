import sys

n = int(sys.argv[1])

for line in sys.stdin:
    # Remember the best songs so far, and print them after the loop.
    # 记下目前为止最靠前的几首歌，循环结束后再输出。
    pass
