n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0


def walk(b, y, x, dy, dx):
    global best
    tile = b[y][x]  # @pick
    if tile == 0:
        return  # @skip
    while 0 <= y + dy < n and 0 <= x + dx < n:
        ahead = b[y + dy][x + dx]
        if ahead != 0 and ahead != tile:
            break  # @halt
        b[y][x] = 0
        y, x = y + dy, x + dx
        if ahead == tile:
            b[y][x] = -2 * tile  # @merge @front
            break  # @back
        b[y][x] = tile  # @move
    best = max(best, abs(b[y][x]))  # @rest


def slide(b, d):
    for i in range(n):
        for j in range(n):
            if d == 0:
                walk(b, j, i, -1, 0)
            elif d == 1:
                walk(b, i, n - 1 - j, 0, 1)
            elif d == 2:
                walk(b, n - 1 - j, i, 1, 0)
            else:
                walk(b, i, j, 0, -1)


def search(b, left):
    if left == 0:
        return  # @return
    for d in range(4):  # @choose
        copy = [[abs(v) for v in row] for row in b]  # @copy
        slide(copy, d)
        search(copy, left - 1)  # @recurse


search(start, 5)
print(best)  # @print
