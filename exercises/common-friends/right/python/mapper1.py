import sys

for line in sys.stdin:
    person, friends = line.strip().split(":")
    if friends:
        for friend in friends.split(","):
            print(friend, person, sep="\t")
