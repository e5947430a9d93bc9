#include <stdio.h>
#include <string.h>

int n, best, board[20][20];

/* The cell at this distance from the wall. */
int *cell(int way, int line, int at) {
    if (way == 0) return &board[at][line];
    if (way == 1) return &board[line][n - 1 - at];
    if (way == 2) return &board[n - 1 - at][line];
    return &board[line][at];
}

void slide(int way) {
    for (int line = 0; line < n; line++) {
        int end = 0, locked = 0;
        for (int at = 0; at < n; at++) {
            int tile = *cell(way, line, at);
            *cell(way, line, at) = 0;
            if (tile == 0) continue;
            if (end > locked && *cell(way, line, end - 1) == tile) {
                *cell(way, line, end - 1) = tile * 2;
                locked = end;
            } else {
                *cell(way, line, end++) = tile;
            }
        }
    }
}

void search(int moves) {
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            if (board[y][x] > best) best = board[y][x];
    if (moves == 4) return;
    int saved[20][20];
    memcpy(saved, board, sizeof board);
    for (int way = 0; way < 4; way++) {
        slide(way);
        search(moves + 1);
        memcpy(board, saved, sizeof board);
    }
}

int main(void) {
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) scanf("%d", &board[y][x]);
    search(0);
    printf("%d\n", best);
    return 0;
}
