import os
import sys

file = os.path.basename(os.environ["mapreduce_map_input_file"])

for line in sys.stdin:
    card, text = line.strip().split(",")
    print(card, file, text, sep="\t")
