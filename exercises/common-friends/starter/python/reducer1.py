import sys

for line in sys.stdin:
    # Prints the lines that the second step reads.
    # 输出供第二步读取的各行。
    pass
