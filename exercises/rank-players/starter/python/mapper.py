import sys

for line in sys.stdin:
    # Keys sort as text, so 10 comes before 9. KeyFieldBasedComparator can change that.
    # 键按文本排序，所以 10 排在 9 前面。KeyFieldBasedComparator 可以改变顺序。
    pass
