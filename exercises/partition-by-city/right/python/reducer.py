import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for depot, group in groupby(rows, key=lambda row: row[1]):
    print(depot, sum(int(row[2]) for row in group), sep="\t")
