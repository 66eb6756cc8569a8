import sys

n = int(sys.argv[1])

for line in sys.stdin:
    # Choose among the songs of all the maps.
    # 从所有 map 送来的歌曲中再选一次。
    pass
