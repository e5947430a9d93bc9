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
            turned[y][x] = b[n - 1 - x][y];
    return turned;
}

void slideLeft(Board& b) {
    for (int y = 0; y < n; y++) {
        vector<int> buffer(n);  // @clear
        int w = 0;
        for (int tile : b[y]) {
            if (tile == 0) continue;  // @skip
            if (buffer[w] == 0) {
                buffer[w] = tile;  // @put
            } else if (buffer[w] == tile) {  // @back
                buffer[w] *= 2;  // @merge
                w++;  // @front
            } else {
                w++;
                buffer[w] = tile;  // @advance
            }
        }
        b[y] = buffer;  // @write-back
    }
}

void search(const Board& start, int moves) {
    for (int number = 0; number < 1 << (2 * moves); number++) {
        Board b = start;  // @copy
        for (int place = 0; place < moves; place++) {
            int d = (number >> (2 * place)) & 3;  // @choose
            for (int i = 0; i < d; i++)
                b = rotated(b);  // @rotate
            slideLeft(b);
            for (int i = 0; i < (4 - d) % 4; i++)
                b = rotated(b);  // @rotate-back
        }
        for (auto& row : b)
            for (int tile : row)
                best = max(best, tile);  // @read-best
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
