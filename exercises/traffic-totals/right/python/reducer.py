import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for device, group in groupby(rows, key=lambda row: row[0]):
    up = down = 0
    for _, visit_up, visit_down in group:
        up += int(visit_up)
        down += int(visit_down)
    print(device, up, down, up + down, sep="\t")
