import sys

for line in sys.stdin:
    # The lines of one key come in no fixed order.
    # 同一个键的各行没有固定顺序。
    pass
