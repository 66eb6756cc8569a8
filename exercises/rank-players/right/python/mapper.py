import sys

for line in sys.stdin:
    player, score = line.strip().split(",")
    print(score, player, sep="\t")
