import sys

for line in sys.stdin:
    # Print the station, a tab and the temperature.
    # 输出站名、制表符和气温。
    pass
