import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for animal, group in groupby(rows, key=lambda row: row[0]):
    relatives = {"child": [], "parent": []}
    for _, kind, name in group:
        relatives[kind].append(name)
    for child in relatives["child"]:
        for parent in relatives["parent"]:
            print(child, parent, sep="\t")
