import sys

M, K, N = map(int, sys.argv[1:])

for line in sys.stdin:
    # Gets one cell of A or of B. The key that you print ends at the first tab.
    # 每次处理 A 或 B 的一个元素。输出的键到第一个制表符为止。
    pass
