"""Each call slides as it starts, but the first. A cell is None, or a tile with its mark, which is changed in place."""

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def put(line, cell):
    if line and line[-1] == cell and not line[-1][1]:
        line[-1][0] *= 2
        line[-1][1] = True
    else:
        line.append(cell)


def search(parent, way, depth):
    grid = [[None] * n for _ in range(n)]
    for y in range(n):
        for x in range(n):
            grid[y][x] = parent[y][x] and [parent[y][x][0], False]
    order = list(range(n)) if way % 2 else list(reversed(range(n)))
    if depth > 0 and way < 2:
        for y in range(n):
            line = []
            for x in order:
                if grid[y][x]:
                    put(line, grid[y][x])
            for x in order:
                grid[y][x] = line.pop(0) if line else None
    elif depth > 0:
        for x in range(n):
            line = []
            for y in order:
                if grid[y][x]:
                    put(line, grid[y][x])
            for y in order:
                grid[y][x] = line.pop(0) if line else None
    if depth == 5:
        return max((cell[0] for row in grid for cell in row if cell), default=0)
    return max(search(grid, way, depth + 1) for way in range(4))


print(search([[[tile, False] if tile else None for tile in row] for row in start], 0, 0))
