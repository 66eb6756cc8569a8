import sys

for line in sys.stdin:
    # A printed line with no tab is all key.
    # 输出的行里没有制表符时，整行都是键。
    pass
