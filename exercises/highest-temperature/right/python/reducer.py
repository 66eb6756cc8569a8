import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for station, group in groupby(rows, key=lambda row: row[0]):
    print(station, max(int(temperature) for _, temperature in group), sep="\t")
