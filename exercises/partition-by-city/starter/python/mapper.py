# A script cannot be a partitioner. In this job the key is the first two fields, and
# the hash of the first picks the reducer: 0, 1, 2 and 3 go to reducers 0, 1, 2 and 3.
# 脚本不能充当分区器。这个作业以前两个字段为键，按第一个字段的哈希值分区：
# 0、1、2、3 恰好分到 0、1、2、3 号 reducer。
import sys

for line in sys.stdin:
    # Print three fields, with tabs between them.
    # 输出三个字段，用制表符分隔。
    pass
