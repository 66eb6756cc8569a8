import sys

M, K, N = map(int, sys.argv[1:])

for line in sys.stdin:
    matrix, row, column, value = line.strip().split(",")
    if matrix == "A":
        for j in range(1, N + 1):
            print(f"{row},{j}", "A", column, value, sep="\t")
    else:
        for i in range(1, M + 1):
            print(f"{i},{column}", "B", row, value, sep="\t")
