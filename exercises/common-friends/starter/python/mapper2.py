import sys

for line in sys.stdin:
    # Gets the lines that reducer1.py printed.
    # 处理 reducer1.py 输出的各行。
    pass
