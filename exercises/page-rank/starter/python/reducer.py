import sys

last = "last" in sys.argv

for line in sys.stdin:
    # The last round prints only the page and its rank.
    # 最后一轮只输出网页和 PR 值。
    pass
