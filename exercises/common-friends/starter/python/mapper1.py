import sys

for line in sys.stdin:
    # Gets the input lines.
    # 处理输入的各行。
    pass
