import sys

for line in sys.stdin:
    device, _, up, down = line.strip().split(",")
    print(device, up, down, sep="\t")
