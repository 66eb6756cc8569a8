import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for word, group in groupby(rows, key=lambda row: row[0]):
    print(word, sum(int(count) for _, count in group), sep="\t")
