#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;
using Board = vector<vector<int>>;

int n, best;

void walk(Board& b, int y, int x, int dy, int dx) {
    int tile = b[y][x];  // @pick
    if (tile == 0) return;  // @skip
    while (0 <= y + dy && y + dy < n && 0 <= x + dx && x + dx < n) {
        int ahead = b[y + dy][x + dx];
        if (ahead != 0 && ahead != tile) break;  // @halt
        b[y][x] = 0;
        y += dy;
        x += dx;
        if (ahead == tile) {
            b[y][x] = -2 * tile;  // @merge @front
            break;  // @back
        }
        b[y][x] = tile;  // @move
    }
    best = max(best, abs(b[y][x]));  // @rest
}

void slide(Board& b, int d) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            if (d == 0) walk(b, j, i, -1, 0);
            else if (d == 1) walk(b, i, n - 1 - j, 0, 1);
            else if (d == 2) walk(b, n - 1 - j, i, 1, 0);
            else walk(b, i, j, 0, -1);
        }
}

void search(const Board& b, int left) {
    if (left == 0) return;  // @return
    for (int d = 0; d < 4; d++) {  // @choose
        Board copy(n, vector<int>(n));
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                copy[y][x] = abs(b[y][x]);  // @copy
        slide(copy, d);
        search(copy, left - 1);  // @recurse
    }
}

int main() {
    cin >> n;
    Board start(n, vector<int>(n));
    for (auto& row : start)
        for (int& tile : row) cin >> tile;
    search(start, 5);
    cout << best << '\n';  // @print
}
