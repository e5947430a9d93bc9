// The board is one row of a vector, and the search is breadth first.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int n;

vector<int> slid(const vector<int> &tiles, int way) {
    vector<int> after(n * n);
    for (int line = 0; line < n; line++) {
        auto at = [&](int i) { return way < 2 ? i : n - 1 - i; };
        int count = 0, locked = 0;
        for (int i = 0; i < n; i++) {
            int tile = way % 2 ? tiles[line * n + at(i)] : tiles[at(i) * n + line];
            if (tile == 0) continue;
            int last = way % 2 ? line * n + at(count - 1) : at(count - 1) * n + line;
            if (count > locked && after[last] == tile) {
                after[last] *= 2;
                locked = count;
            } else {
                after[way % 2 ? line * n + at(count) : at(count) * n + line] = tile;
                count++;
            }
        }
    }
    return after;
}

int main() {
    cin >> n;
    vector<int> start(n * n);
    for (int &tile : start) cin >> tile;
    vector<vector<int>> level = {start};
    int best = 0;
    for (int move = 0; move < 5; move++) {
        vector<vector<int>> next;
        for (const auto &tiles : level) {
            for (int way = 0; way < 4; way++) {
                auto after = slid(tiles, way);
                best = max(best, *max_element(after.begin(), after.end()));
                next.push_back(after);
            }
        }
        level = next;
    }
    cout << best << endl;
}
