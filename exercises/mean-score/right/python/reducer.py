import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for course, group in groupby(rows, key=lambda row: row[0]):
    total = count = 0
    for _, part_total, part_count in group:
        total += int(part_total)
        count += int(part_count)
    print(course, total / count, sep="\t")
