import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for key, group in groupby(rows, key=lambda row: row[0]):
    print(key, ",".join(sorted(name for _, name in group)), sep="\t")
