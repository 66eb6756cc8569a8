import sys

for line in sys.stdin:
    child, parent = line.strip().split(",")
    print(parent, "child", child, sep="\t")
    print(child, "parent", parent, sep="\t")
