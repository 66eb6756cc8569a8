import sys

for line in sys.stdin:
    # Print the same kind of line that the mapper prints.
    # 输出的行要和 Mapper 输出的行格式相同。
    pass
