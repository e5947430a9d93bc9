import java.util.Scanner;

public class Main {
    static int n, best;

    static int[][] rotated(int[][] b) {
        int[][] turned = new int[n][n];
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                turned[y][x] = b[n - 1 - x][y];
        return turned;
    }

    static void slideLeft(int[][] b) {
        for (int y = 0; y < n; y++) {
            int[] buffer = new int[n];  // @clear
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

    static void search(int[][] start, int moves) {
        for (int number = 0; number < 1 << (2 * moves); number++) {
            int[][] b = new int[n][];
            for (int y = 0; y < n; y++)
                b[y] = start[y].clone();  // @copy
            for (int place = 0; place < moves; place++) {
                int d = (number >> (2 * place)) & 3;  // @choose
                for (int i = 0; i < d; i++)
                    b = rotated(b);  // @rotate
                slideLeft(b);
                for (int i = 0; i < (4 - d) % 4; i++)
                    b = rotated(b);  // @rotate-back
            }
            for (int[] row : b)
                for (int tile : row)
                    best = Math.max(best, tile);  // @read-best
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] start = new int[n][n];
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                start[y][x] = in.nextInt();
        search(start, 5);
        System.out.println(best);  // @print
    }
}
