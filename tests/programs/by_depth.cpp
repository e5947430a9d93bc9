// One board for each depth, in a 3D array, and no function for the slide.
#include <cstdio>

int n;
long long best, boards[8][20][20];

void deepen(int depth) {
    for (int i = 0; i < n * n; i++)
        if (boards[depth][i / n][i % n] > best) best = boards[depth][i / n][i % n];
    if (depth == 5) return;
    for (int way = 0; way < 4; way++) {
        for (int line = 0; line < n; line++) {
            int out[21] = {}, count = 0;
            for (int i = 0; i < n; i++) {
                int slot = way < 2 ? i : n - 1 - i;
                int tile = way % 2 ? boards[depth][line][slot] : boards[depth][slot][line];
                if (tile == 0) continue;
                if (out[count] == tile) out[count++] *= 2;
                else if (out[count] == 0) out[count] = tile;
                else out[++count] = tile;
            }
            for (int i = 0; i < n; i++) {
                int slot = way < 2 ? i : n - 1 - i;
                (way % 2 ? boards[depth + 1][line][slot] : boards[depth + 1][slot][line]) = out[i];
            }
        }
        deepen(depth + 1);
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%lld", &boards[0][i / n][i % n]);
    deepen(0);
    printf("%lld\n", best);
}
