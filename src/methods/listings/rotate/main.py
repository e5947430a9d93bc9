n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0


def rotated(b):
    return [[abs(b[n - 1 - x][y]) for x in range(n)] for y in range(n)]


def walk_up(b, y, x):
    global best
    tile = b[y][x]  # @pick
    if tile == 0:
        return  # @skip
    while y > 0:
        ahead = b[y - 1][x]
        if ahead != 0 and ahead != tile:
            break  # @halt
        b[y][x] = 0
        y -= 1
        if ahead == tile:
            b[y][x] = -2 * tile  # @merge @front
            break  # @back
        b[y][x] = tile  # @move
    best = max(best, abs(b[y][x]))  # @rest


def search(b, left):
    if left == 0:
        return  # @return
    for _turn in range(4):  # @choose
        b = rotated(b)  # @rotate
        copy = [row[:] for row in b]  # @copy
        for x in range(n):
            for y in range(n):
                walk_up(copy, y, x)
        search(copy, left - 1)  # @recurse


search(start, 5)
print(best)  # @print
