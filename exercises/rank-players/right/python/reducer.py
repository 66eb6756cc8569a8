import sys

last_score = None
for place, line in enumerate(sys.stdin, start=1):
    score, player = line.split()
    if score != last_score:
        rank, last_score = place, score
    print(rank, player, score, sep="\t")
