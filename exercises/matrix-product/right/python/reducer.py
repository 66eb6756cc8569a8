import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for cell, group in groupby(rows, key=lambda row: row[0]):
    factors = {"A": {}, "B": {}}
    for _, matrix, k, value in group:
        factors[matrix][k] = int(value)
    total = sum(value * factors["B"].get(k, 0) for k, value in factors["A"].items())
    if total != 0:
        print(*cell.split(","), total, sep="\t")
