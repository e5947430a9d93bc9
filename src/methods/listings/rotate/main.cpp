#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;
using Board = vector<vector<int>>;

int n, best;

Board rotated(const Board& b) {
    Board turned(n, vector<int>(n));
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            turned[y][x] = abs(b[n - 1 - x][y]);
    return turned;
}

void walkUp(Board& b, int y, int x) {
    int tile = b[y][x];  // @pick
    if (tile == 0) return;  // @skip
    while (y > 0) {
        int ahead = b[y - 1][x];
        if (ahead != 0 && ahead != tile) break;  // @halt
        b[y][x] = 0;
        y--;
        if (ahead == tile) {
            b[y][x] = -2 * tile;  // @merge @front
            break;  // @back
        }
        b[y][x] = tile;  // @move
    }
    best = max(best, abs(b[y][x]));  // @rest
}

void search(Board b, int left) {
    if (left == 0) return;  // @return
    for (int turn = 0; turn < 4; turn++) {  // @choose
        b = rotated(b);  // @rotate
        Board copy = b;  // @copy
        for (int x = 0; x < n; x++)
            for (int y = 0; y < n; y++)
                walkUp(copy, y, x);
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
