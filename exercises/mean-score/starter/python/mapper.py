import sys

for line in sys.stdin:
    # The value, after the first tab, can hold more than one number.
    # 第一个制表符之后都是值，里面可以放不止一个数。
    pass
