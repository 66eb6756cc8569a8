import sys

for line in sys.stdin:
    _, course, score = line.strip().split(",")
    print(course, score, 1, sep="\t")
