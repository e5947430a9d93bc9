def merge_once_main() -> None:
    from collections import deque
    from sys import stdin

    for text in stdin.read().splitlines():
        result = globals()["slide"]([int(tile) for tile in text.split()[1:]])
        print("@slid", repr(list(result) if isinstance(result, (tuple, deque)) else result))


merge_once_main()
