import sys

for line in sys.stdin:
    # For each word, print the word, a tab and 1.
    # 对每个单词，输出单词、制表符和 1。
    pass
