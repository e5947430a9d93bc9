n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def rotated(b):
    return [[b[n - 1 - x][y] for x in range(n)] for y in range(n)]


def slide_left(b):
    for y in range(n):
        buffer, w = [0] * n, 0  # @clear
        for tile in b[y]:
            if tile == 0:
                continue  # @skip
            if buffer[w] == 0:
                buffer[w] = tile  # @put
            elif buffer[w] == tile:  # @back
                buffer[w] *= 2  # @merge
                w += 1  # @front
            else:
                w += 1
                buffer[w] = tile  # @advance
        b[y] = buffer  # @write-back


best = 0
for number in range(4**5):
    b = [row[:] for row in start]  # @copy
    for place in range(5):
        d = number // 4**place % 4  # @choose
        for _ in range(d):
            b = rotated(b)  # @rotate
        slide_left(b)
        for _ in range((4 - d) % 4):
            b = rotated(b)  # @rotate-back
    best = max(best, max(map(max, b)))  # @read-best
print(best)  # @print
