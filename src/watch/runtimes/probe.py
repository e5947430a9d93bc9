"""Runs solution.py, and reports each line that it runs with the boards in hand there."""

import os
import re
import sys
from collections import deque
from collections.abc import Callable
from types import CodeType, FrameType

FILE = "solution.py"
SIZE = int(os.environ["MERGE_ONCE_SIZE"])
STEPS = int(os.environ["MERGE_ONCE_STEPS"])
SEQUENCES = (list, tuple, deque)
PLAIN = {int, bool, str, float, range, type, type(None), type(os), type(len), type(lambda: 0)}
DEEPEST = 200
PROBES = {"call": 0, "line": 1, "return": 2}

with open(FILE, encoding="utf-8") as source:
    TEXT = source.read()
# `boards[depth]`: one board for each depth.
SLICES = set(re.findall(r"(\w+)\[(\w+)\]", TEXT))

steps: list[str] = []
written = 0
depth = 0
# For each function and name: its number, a copy of its last value, and what to report while that stays.
# A function goes by its `id`, since its hash is worked out anew each time.
held: dict[tuple[int, str], tuple[int, object, str]] = {}


def cells(value: list) -> str:
    """The square at the top left of a grid, or nothing if it is no board."""
    if len(value) == SIZE * SIZE and type(value[0]) is int:
        square = value
    else:
        rows = [row for row in value[: SIZE + 1] if type(row) is list and len(row) >= SIZE]
        width = SIZE + (len(rows) > SIZE and all(len(row) > SIZE for row in rows))
        square = [tile for row in value[:width] for tile in row[:width]] if len(rows) >= width else []
    return ",".join(map(str, square)) if all(type(tile) is int for tile in square) else ""


def see(code: CodeType, name: str, value: object) -> str:
    kind = type(value)
    if kind not in SEQUENCES:
        if hasattr(value, "tolist") and getattr(value, "ndim", 0) == 2:
            return see(code, name, value.tolist())
        is_own_object = kind.__module__ == "__main__" and hasattr(value, "__dict__")
        fields = vars(value).items() if is_own_object else ()
        return "".join(see(code, f"{name}.{field}", inner) for field, inner in fields if type(inner) in SEQUENCES)
    length = len(value)
    if length < SIZE or (type(value[0]) not in SEQUENCES and length != SIZE * SIZE) or length > 500:
        return ""
    known = held.get((id(code), name))
    if known and known[1] == value:
        return known[2]
    copy = [list(row) if type(row) in SEQUENCES else row for row in value]
    try:
        text = cells(copy)
    except TypeError:
        text = ""
    number = known[0] if known else len(held)
    held[id(code), name] = (number, copy, f" {number}" if text else "")
    return f" {number}={name}={text}" if text else ""


def flush() -> None:
    global written
    written += len(steps)
    sys.__stderr__.write("".join(steps))
    sys.__stderr__.flush()
    steps.clear()


def end_with(reason: str) -> None:
    steps.append(f"\n@@{reason}\n")
    flush()
    os._exit(0)


def follow(frame: FrameType, event: str, returned: object) -> Callable | None:
    global depth
    code = frame.f_code
    if event not in PROBES:
        return follow
    step, own, shared = f"\n@@{frame.f_lineno}.{PROBES[event]}", frame.f_locals, frame.f_globals
    for name, value in list(own.items()):
        if type(value) not in PLAIN:
            step += see(code, name, value)
    if own is not shared:
        # A search may leave its board to helpers, and never name it.
        for name in shared if event == "call" and code.co_name in code.co_names else code.co_names:
            if type(shared.get(name)) in SEQUENCES and name not in own:
                step += see(code, name, shared[name])
        for name, index in SLICES if event == "call" else ():
            boards, at = own.get(name, shared.get(name)), own.get(index)
            if type(boards) is list and type(at) is int and 0 <= at < len(boards):
                step += see(code, f"{name}[{index}]", boards[at])
    if event == "return" and type(returned) not in PLAIN:
        step += see(code, "return", returned)
    steps.append(step)
    if len(steps) >= 4096:
        flush()
        if written >= STEPS:
            end_with("cut")
    if event != "line":
        depth += 1 if event == "call" else -1
        if depth > DEEPEST:
            end_with("deep")
    return follow


def enter(frame: FrameType, event: str, _: object) -> Callable | None:
    code = frame.f_code
    is_own = code.co_filename == FILE and (code.co_name == "<module>" or not code.co_name.startswith("<"))
    return follow(frame, event, None) if is_own else None


program = compile(TEXT, FILE, "exec")
sys.argv = [FILE]
sys.settrace(enter)
try:
    exec(program, {"__name__": "__main__", "__file__": FILE})  # noqa: S102 (running it is the point)
finally:
    sys.settrace(None)
    steps.append("\n")
    flush()
