/* One global board that counts from 1, and a switch in the search itself. */
#include <stdio.h>
#include <string.h>

int n, best, grid[22][22];

void push(int *cells[]) {
    int kept = 0, waiting = 0;
    for (int i = 1; i <= n; i++) {
        int tile = *cells[i];
        *cells[i] = 0;
        if (tile == 0) continue;
        if (tile == waiting) {
            *cells[kept] = tile * 2;
            waiting = 0;
        } else {
            *cells[++kept] = waiting = tile;
        }
    }
}

void tilt(int way) {
    int *cells[22];
    for (int line = 1; line <= n; line++) {
        for (int i = 1; i <= n; i++) {
            int slot = way < 2 ? i : n + 1 - i;
            cells[i] = way % 2 ? &grid[line][slot] : &grid[slot][line];
        }
        push(cells);
    }
}

void record(void) {
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++)
            if (grid[y][x] > best) best = grid[y][x];
}

void explore(int depth) {
    int saved[22][22];
    if (depth == 5) {
        record();
        return;
    }
    memcpy(saved, grid, sizeof grid);
    for (int way = 0; way < 4; way++) {
        tilt(way);
        explore(depth + 1);
        memcpy(grid, saved, sizeof grid);
    }
}

int main(void) {
    scanf("%d", &n);
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++) scanf("%d", &grid[y][x]);
    explore(0);
    printf("%d\n", best);
    return 0;
}
