def merge_once_main() -> None:
    from collections import deque
    from itertools import product

    print("@start")
    for length in range(1, 7):
        for line in product((0, 2, 4, 8), repeat=length):
            result = globals()["slide"](list(line))
            print("@slid", repr(list(result) if isinstance(result, (tuple, deque)) else result))


merge_once_main()
