# A function for each direction slides the one board in place, and says whether anything moved.
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
best = 0


def up():
    moved = False
    for x in range(n):
        free = 0
        for at in range(1, n):
            tile = board[at][x]
            if tile == 0:
                continue
            board[at][x] = 0
            if board[free][x] == 0:
                board[free][x] = tile
                moved = True
            elif board[free][x] == tile:
                board[free][x] = 2 * tile
                free += 1
                moved = True
            else:
                free += 1
                board[free][x] = tile
                moved = moved or free != at
    return moved


def down():
    moved = False
    for x in range(n):
        free = n - 1
        for at in range(n - 2, -1, -1):
            tile = board[at][x]
            if tile == 0:
                continue
            board[at][x] = 0
            if board[free][x] == 0:
                board[free][x] = tile
                moved = True
            elif board[free][x] == tile:
                board[free][x] = 2 * tile
                free -= 1
                moved = True
            else:
                free -= 1
                board[free][x] = tile
                moved = moved or free != at
    return moved


def left():
    moved = False
    for y in range(n):
        free = 0
        for at in range(1, n):
            tile = board[y][at]
            if tile == 0:
                continue
            board[y][at] = 0
            if board[y][free] == 0:
                board[y][free] = tile
                moved = True
            elif board[y][free] == tile:
                board[y][free] = 2 * tile
                free += 1
                moved = True
            else:
                free += 1
                board[y][free] = tile
                moved = moved or free != at
    return moved


def right():
    moved = False
    for y in range(n):
        free = n - 1
        for at in range(n - 2, -1, -1):
            tile = board[y][at]
            if tile == 0:
                continue
            board[y][at] = 0
            if board[y][free] == 0:
                board[y][free] = tile
                moved = True
            elif board[y][free] == tile:
                board[y][free] = 2 * tile
                free -= 1
                moved = True
            else:
                free -= 1
                board[y][free] = tile
                moved = moved or free != at
    return moved


def search(depth):
    global best, board
    best = max(best, max(map(max, board)))
    if depth == 5:
        return
    saved = [row[:] for row in board]
    if up():
        search(depth + 1)
        board = [row[:] for row in saved]
    if down():
        search(depth + 1)
        board = [row[:] for row in saved]
    if left():
        search(depth + 1)
        board = [row[:] for row in saved]
    if right():
        search(depth + 1)
        board = [row[:] for row in saved]


search(0)
print(best)
