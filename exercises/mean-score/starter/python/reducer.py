import sys

for line in sys.stdin:
    # Each line comes from the mapper or from the combiner.
    # 每一行可能直接来自 Mapper，也可能来自 Combiner。
    pass
