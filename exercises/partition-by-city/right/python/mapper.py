import sys

# With four reducers, the hash of the digit n picks reducer n.
PARTITIONS = {"BJ": 0, "SH": 1, "GZ": 2}

for line in sys.stdin:
    depot, grams = line.strip().split(",")
    print(PARTITIONS.get(depot[:2], 3), depot, grams, sep="\t")
