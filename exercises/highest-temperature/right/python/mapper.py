import sys

for line in sys.stdin:
    station, _, temperature = line.strip().split(",")
    print(station, temperature, sep="\t")
