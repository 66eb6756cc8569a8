import sys

for line in sys.stdin:
    # Leave the first field out of the output.
    # 输出时去掉第一个字段。
    pass
