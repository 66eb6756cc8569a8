import os
import sys

file = os.path.basename(os.environ["mapreduce_map_input_file"])

for line in sys.stdin:
    for word in line.split():
        print(word, file, sep="\t")
