# The job needs options too: stream.num.map.output.key.fields,
# KeyFieldBasedComparator and KeyFieldBasedPartitioner.
# 作业还需要设置上面这几个选项。
import sys

for line in sys.stdin:
    # Print one line for each reading.
    # 每条读数输出一行。
    pass
