import sys

# -files puts menu.csv into the working folder of each task.
# -files 会把 menu.csv 放到每个任务的工作目录里。

for line in sys.stdin:
    # Gets the lines of the orders.
    # 处理订单的各行。
    pass
