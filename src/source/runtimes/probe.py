"""Runs solution.py, and reports each line that it runs with the variables that have changed."""

import os
import sys
from collections import deque
from collections.abc import Callable
from itertools import islice
from types import FrameType

FILE = "solution.py"
# The source's own ways to name one board of a list, such as `boards[depth]`.
ITEMS = ""
# One more than the board's size leaves room for programs that count from 1.
WIDTH = int(os.environ["MERGE_ONCE_SIZE"]) + 1
LONGEST_ROW = 24 * WIDTH
LONGEST_TUPLE = 4
LONGEST_CELL = 16
SEPARATORS = str.maketrans(",/", "  ")
BYTES_PER_STEP = 64
DEEPEST = 200
LISTS = {list, tuple, deque}
PLAIN = {int, bool, str, float, type(None)}

ITEM_CODES = [(item, item.partition("[")[0], compile(item, "", "eval")) for item in ITEMS.split()]
steps_left = int(os.environ["MERGE_ONCE_STEPS"])
pending: list[str] = []
seen_lines: set[int] = set()
# For the globals and then for each open call: each name's last value, or a copy of it with its identity.
held: list[dict[str, object]] = [{}]


def is_cell(value: object) -> bool:
    return type(value) not in LISTS or (len(value) == 2 and type(value[0]) in PLAIN)


def cell(value: object) -> str:
    """A cell may be a tile with its mark, as a pair or an object. Then only its first part is shown."""
    if type(value) is int:
        return str(value)
    if type(value) in PLAIN:
        return repr(value)[:LONGEST_CELL].translate(SEPARATORS)
    parts = value if type(value) in LISTS else getattr(value, "__dict__", {}).values()
    first = next(iter(parts), ...)
    return f"({cell(first)} …)" if type(first) in PLAIN else "…"


def report(name: str, text: str) -> None:
    global steps_left
    steps_left -= len(text) // BYTES_PER_STEP
    pending.append(f"\t{name}{text}")


def see_list(known: dict, name: str, value: list, nesting: int) -> None:
    first = value[0] if value else 0
    identity = f"#{id(value)}"
    if type(first) in PLAIN and (not value or type(value[-1]) in PLAIN):
        copy = list(islice(value, LONGEST_ROW))
        text = ",".join(map(cell, copy))
    elif all(type(row) in LISTS for row in islice(value, WIDTH)) and (
        not first or type(first[0]) not in LISTS or (len(first) == len(value) and all(map(is_cell, first)))
    ):
        copy = [list(islice(row, WIDTH)) for row in islice(value, WIDTH)]
        text = "".join(",".join(map(cell, row)) + "/" for row in copy)
        identity += f"#{abs(hash(tuple(map(id, islice(value, WIDTH)))))}"
    else:
        # It is a board with its depth, or a queue of such things.
        if known.get(name) is not ...:
            known[name] = ...
            report(name, "=…")
        is_short = type(value) is tuple and len(value) <= LONGEST_TUPLE
        for index in range(len(value)) if is_short else [-1]:
            see(known, f"{name}[{index}]", value[index], nesting + 1)
        return
    last = known.get(name)
    # A copy that equals the value lets the next step pass over it quickly. It would miss a change inside a cell.
    known[name] = (id(value), None if "…" in text else copy, text)
    if type(last) is not tuple or (last[0], last[2]) != (id(value), text):
        report(name, f"{identity}=[{text}")


def see(known: dict, name: str, value: object, nesting: int = 0) -> None:
    kind = type(value)
    last = known.get(name, known)
    if kind in PLAIN:
        if last != value:
            known[name] = value
            report(name, "=" + repr(value)[: 8 * LONGEST_ROW] if kind is not int or value.bit_length() < 99 else "=…")
    elif nesting > 2:
        return
    elif kind in LISTS:
        if type(last) is not tuple or last[0] != id(value) or last[1] != value:
            see_list(known, name, value, nesting)
    elif kind.__module__ == "__main__":
        for field, inner in list(getattr(value, "__dict__", {}).items()):
            see(known, f"{name}.{field}", inner, nesting + 1)


def flush(end: str = "") -> None:
    sys.__stderr__.write("".join(pending) + end + "\n")
    sys.__stderr__.flush()
    pending.clear()


def step(frame: FrameType, event: str) -> None:
    global steps_left
    steps_left -= 1
    if steps_left < 0 or len(held) > DEEPEST:
        flush("\n@cut" if steps_left < 0 else "\n@deep")
        os._exit(0)
    pending.append(f"\n@{event}{frame.f_lineno}")
    own, shared, names = frame.f_locals, frame.f_globals, frame.f_code.co_names
    if own is not shared:
        known = held[-1]
        for name, value in list(own.items()):
            if known.get(name, known) is not value:
                see(known, name, value)
    known = held[0]
    for name in names:
        value = shared.get(name, known)
        if value is not known and known.get("*" + name, known) is not value and not callable(value):
            see(known, "*" + name, value)
    for item, name, code in ITEM_CODES:
        try:
            if name in names or name in own or event == "c":
                see(held[-1], item, eval(code, shared, own))
        except (LookupError, NameError, TypeError):
            pass


def follow(frame: FrameType, event: str, returned: object) -> Callable:
    if event == "line":
        step(frame, "s")
        # A program that blocks is ended by force, so the line where it does must be out by then.
        if frame.f_lineno not in seen_lines or len(pending) > 4096:
            seen_lines.add(frame.f_lineno)
            flush()
    elif event == "return" and frame.f_code.co_name != "<module>":
        step(frame, "e")
        if returned is not None:
            see(held[-1], "return", returned)
        held.pop()
        pending.append("\n@r")
    return follow


def enter(frame: FrameType, _event: str, _: object) -> Callable | None:
    code = frame.f_code
    if code.co_filename != FILE or (code.co_name.startswith("<") and code.co_name != "<module>"):
        return None
    if code.co_name != "<module>":
        held.append({})
        step(frame, "c")
    return follow


with open(FILE, encoding="utf-8") as source:
    program = compile(source.read(), FILE, "exec")
sys.argv = [FILE]
sys.settrace(enter)
try:
    exec(program, {"__name__": "__main__", "__file__": FILE})  # noqa: S102 (running it is the point)
finally:
    sys.settrace(None)
    flush()
