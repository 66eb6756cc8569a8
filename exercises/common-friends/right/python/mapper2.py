import sys
from itertools import combinations

for line in sys.stdin:
    friend, people = line.split()
    for one, other in combinations(people.split(","), 2):
        print(f"{one}-{other}", friend, sep="\t")
