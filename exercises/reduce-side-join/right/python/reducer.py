import sys
from itertools import groupby

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for card, group in groupby(rows, key=lambda row: row[0]):
    texts = {"readers.csv": [], "loans.csv": []}
    for _, file, text in group:
        texts[file].append(text)
    for name in texts["readers.csv"]:
        for book in texts["loans.csv"]:
            print(card, name, book, sep="\t")
