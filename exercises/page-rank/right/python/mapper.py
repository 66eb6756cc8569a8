import sys

for line in sys.stdin:
    # After the first round, a tab and the rank follow the links.
    own_line, _, rank = line.strip().partition("\t")
    page, links = own_line.split(":")
    print(page, own_line, sep="\t")
    targets = links.split(",") if links else []
    for target in targets:
        print(target, float(rank or 1) / len(targets), sep="\t")
