n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def slide_left(board):
    for row in board:
        end = 0
        for x in range(n):
            tile = row[x]
            row[x] = 0
            if tile == 0:
                continue
            if end > 0 and row[end - 1] == tile:
                row[end - 1] = tile * 2
            else:
                row[end] = tile
                end += 1


def search(board, moves):
    if moves == 0:
        return max(map(max, board))
    best = 0
    for _ in range(4):
        copy = [row[:] for row in board]
        slide_left(copy)
        best = max(best, search(copy, moves - 1))
        board = [list(row) for row in zip(*board[::-1])]
    return best


print(search(start, 5))
