import sys

for line in sys.stdin:
    # Gets an input line, or a line that the round before printed.
    # 处理输入的一行，或者上一轮输出的一行。
    pass
