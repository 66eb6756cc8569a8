import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for page, group in groupby(rows, key=lambda row: row[0]):
    given = 0
    for _, value in group:
        if ":" in value:
            own_line = value
        else:
            given += float(value)
    print(page if "last" in sys.argv else own_line, 0.15 + 0.85 * given, sep="\t")
