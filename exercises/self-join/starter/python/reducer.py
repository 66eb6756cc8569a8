import sys

for line in sys.stdin:
    # Lines arrive sorted by key. Nothing marks where one key ends.
    # 各行已按键排好序，但键与键之间没有任何分隔标记。
    pass
