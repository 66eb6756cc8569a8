import sys

for line in sys.stdin:
    # Which animals need to know about this line?
    # 哪些动物需要知道这一行的内容？
    pass
