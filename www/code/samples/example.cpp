#include <bits/stdc++.h>
using namespace std;

int n, best;

// The cell at this distance from the wall.
int& cell(vector<vector<int>>& board, int way, int line, int at) {
    if (way == 0) return board[at][line];
    if (way == 1) return board[line][n - 1 - at];
    if (way == 2) return board[n - 1 - at][line];
    return board[line][at];
}

void slide(vector<vector<int>>& board, int way) {
    for (int line = 0; line < n; line++) {
        vector<int> tiles;
        for (int at = 0; at < n; at++) {
            int tile = cell(board, way, line, at);
            if (tile == 0) continue;
            if (!tiles.empty() && tiles.back() == tile) tiles.back() *= 2;
            else tiles.push_back(tile);
        }
        tiles.resize(n);
        for (int at = 0; at < n; at++) cell(board, way, line, at) = tiles[at];
    }
}

void search(vector<vector<int>> board, int moves) {
    for (auto& row : board)
        for (int tile : row) best = max(best, tile);
    if (moves == 5) return;
    for (int way = 0; way < 4; way++) {
        vector<vector<int>> next = board;
        slide(next, way);
        search(next, moves + 1);
    }
}

int main() {
    cin >> n;
    vector<vector<int>> board(n, vector<int>(n));
    for (auto& row : board)
        for (int& tile : row) cin >> tile;
    search(board, 0);
    cout << best << endl;
}
