import sys

for line in sys.stdin:
    # Prints the answer.
    # 输出最终结果。
    pass
