// A search by levels, in which one vector takes each of the four slides in turn.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

size_t n;

void add(vector<int> &line, int tile, bool &isFresh) {
    if (tile == 0) return;
    if (!line.empty() && line.back() == tile && !isFresh) {
        line.back() *= 2;
        isFresh = true;
    } else {
        line.push_back(tile);
        isFresh = false;
    }
}

int main() {
    cin >> n;
    Grid start(n, vector<int>(n));
    for (auto &row : start)
        for (int &tile : row) cin >> tile;
    queue<Grid> waiting;
    waiting.push(start);
    int best = 0;
    for (int depth = 0; depth <= 5; depth++) {
        for (size_t left = waiting.size(); left > 0; left--) {
            Grid grid = waiting.front();
            waiting.pop();
            for (size_t row = 0; row < n; row++)
                for (size_t x = 0; x < n; x++) best = max(best, grid[row][x]);
            if (depth == 5) continue;
            Grid next(n, vector<int>(n));
            for (size_t y = 0; y < n; y++) {
                vector<int> line;
                bool isFresh = false;
                for (size_t x = 0; x < n; x++) add(line, grid[y][x], isFresh);
                for (size_t x = 0; x < line.size(); x++) next[y][x] = line[x];
            }
            waiting.push(next);
            next.clear();
            next.resize(n, vector<int>(n));
            for (size_t y = 0; y < n; y++) {
                vector<int> line;
                bool isFresh = false;
                for (size_t x = 0; x < n; x++) add(line, grid[y][n - 1 - x], isFresh);
                for (size_t x = 0; x < line.size(); x++) next[y][n - 1 - x] = line[x];
            }
            waiting.push(next);
            next.clear();
            next.resize(n, vector<int>(n));
            for (size_t x = 0; x < n; x++) {
                vector<int> line;
                bool isFresh = false;
                for (size_t y = 0; y < n; y++) add(line, grid[y][x], isFresh);
                for (size_t y = 0; y < line.size(); y++) next[y][x] = line[y];
            }
            waiting.push(next);
            next.clear();
            next.resize(n, vector<int>(n));
            for (size_t x = 0; x < n; x++) {
                vector<int> line;
                bool isFresh = false;
                for (size_t y = 0; y < n; y++) add(line, grid[n - 1 - y][x], isFresh);
                for (size_t y = 0; y < line.size(); y++) next[n - 1 - y][x] = line[y];
            }
            waiting.push(next);
        }
    }
    cout << best << '\n';
}
