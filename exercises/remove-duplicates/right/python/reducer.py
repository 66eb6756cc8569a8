import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for line, group in groupby(rows, key=lambda row: row[0]):
    print(line)
