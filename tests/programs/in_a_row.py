"""Four conditions in a row choose the direction, and a table marks the tiles that have merged."""

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
merged = [[False] * n for _ in range(n)]
best = max(map(max, start))


def forget():
    for y in range(n):
        for x in range(n):
            merged[y][x] = False


def push(grid, y, x, dy, dx):
    while grid[y][x] and 0 <= y + dy < n and 0 <= x + dx < n:
        ahead = grid[y + dy][x + dx]
        if ahead == 0:
            grid[y + dy][x + dx] = grid[y][x]
        elif ahead == grid[y][x] and not merged[y + dy][x + dx]:
            grid[y + dy][x + dx] = 2 * ahead
            merged[y + dy][x + dx] = True
            grid[y][x] = 0
            return
        else:
            return
        grid[y][x] = 0
        y, x = y + dy, x + dx


def tilt(grid, way):
    if way == "U":
        for y in range(n):
            for x in range(n):
                push(grid, y, x, -1, 0)
    if way == "D":
        for y in reversed(range(n)):
            for x in range(n):
                push(grid, y, x, 1, 0)
    if way == "L":
        for x in range(n):
            for y in range(n):
                push(grid, y, x, 0, -1)
    if way == "R":
        for x in reversed(range(n)):
            for y in range(n):
                push(grid, y, x, 0, 1)


def differs(one, other):
    return one != other


def search(grid, depth):
    global best
    best = max(best, *map(max, grid))
    if depth == 5:
        return
    forget()
    for way in "UDLR":
        after = [row[:] for row in grid]
        tilt(after, way)
        if differs(after, grid):
            search(after, depth + 1)
        forget()


search(start, 0)
print(best)
