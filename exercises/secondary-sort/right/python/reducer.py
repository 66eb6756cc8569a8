import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for sensor, group in groupby(rows, key=lambda row: row[0]):
    print(sensor, ",".join(level for _, _, level in group), sep="\t")
