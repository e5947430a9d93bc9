"""One long function with a branch for each direction, and a loop over all sequences."""

from itertools import product


def tilted(grid, way):
    size = len(grid)
    after = [[0] * size for _ in range(size)]
    if way == "across":
        for y in range(size):
            tiles = [tile for tile in grid[y] if tile]
            x = 0
            while tiles:
                tile = tiles.pop(0)
                if tiles and tiles[0] == tile:
                    tile = tiles.pop(0) * 2
                after[y][x] = tile
                x += 1
    elif way == "back":
        for y in range(size):
            tiles = [tile for tile in grid[y] if tile]
            x = size - 1
            while tiles:
                tile = tiles.pop()
                if tiles and tiles[-1] == tile:
                    tile = tiles.pop() * 2
                after[y][x] = tile
                x -= 1
    else:
        for x in range(size):
            tiles = [row[x] for row in (grid if way == "up" else grid[::-1]) if row[x]]
            y = 0
            while tiles:
                tile = tiles.pop(0)
                if tiles and tiles[0] == tile:
                    tile = tiles.pop(0) * 2
                after[y if way == "up" else size - 1 - y][x] = tile
                y += 1
    return after


def main():
    start = [list(map(int, input().split())) for _ in range(int(input()))]
    best = 0
    for ways in product(["across", "back", "up", "down"], repeat=5):
        grid = start
        for way in ways:
            grid = tilted(grid, way)
        best = max(best, max(map(max, grid)))
    print(best)


main()
