import sys

for line in sys.stdin:
    # Streaming has no Writables. Put both numbers after the key, as text.
    # Streaming 没有 Writable，把两个数以文本形式写在键的后面即可。
    pass
