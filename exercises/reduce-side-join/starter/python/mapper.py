import os
import sys

path = os.environ["mapreduce_map_input_file"]

for line in sys.stdin:
    # The line is from the file at that path.
    # 这一行来自 path 所指的文件。
    pass
