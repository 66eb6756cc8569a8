import sys
from collections import Counter
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for word, group in groupby(rows, key=lambda row: row[0]):
    counts = Counter(file for _, file in group)
    print(word, ",".join(f"{file}:{counts[file]}" for file in sorted(counts)), sep="\t")
