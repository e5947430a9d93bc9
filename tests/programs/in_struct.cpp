// The board is in a struct, which is turned and always slid up.
#include <cstdio>

int n, best;

struct Game {
    int cell[20][20];

    void turn() {
        Game old = *this;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) cell[y][x] = old.cell[n - 1 - x][y];
    }

    void up() {
        for (int x = 0; x < n; x++) {
            int top = -1;
            bool mayMerge = false;
            for (int y = 0; y < n; y++) {
                int tile = cell[y][x];
                cell[y][x] = 0;
                if (tile == 0) continue;
                if (mayMerge && cell[top][x] == tile) {
                    cell[top][x] *= 2;
                    mayMerge = false;
                } else {
                    cell[++top][x] = tile;
                    mayMerge = true;
                }
            }
        }
    }
};

void play(Game game, int made) {
    if (made == 5) {
        for (int i = 0; i < n * n; i++)
            if (game.cell[i / n][i % n] > best) best = game.cell[i / n][i % n];
        return;
    }
    for (int way = 0; way < 4; way++) {
        Game next = game;
        next.up();
        play(next, made + 1);
        game.turn();
    }
}

int main() {
    Game game = {};
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &game.cell[i / n][i % n]);
    play(game, 0);
    printf("%d\n", best);
}
