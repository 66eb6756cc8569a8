import heapq
import sys

songs = (line.strip().split(",") for line in sys.stdin)
best = heapq.nsmallest(int(sys.argv[1]), songs, key=lambda song: (-int(song[1]), song[0]))
for name, plays in best:
    print(name, plays, sep="\t")
