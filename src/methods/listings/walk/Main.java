import java.util.Scanner;

public class Main {
    static int n, best;

    static void walk(int[][] b, int y, int x, int dy, int dx) {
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
        best = Math.max(best, Math.abs(b[y][x]));  // @rest
    }

    static void slide(int[][] b, int d) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                if (d == 0) walk(b, j, i, -1, 0);
                else if (d == 1) walk(b, i, n - 1 - j, 0, 1);
                else if (d == 2) walk(b, n - 1 - j, i, 1, 0);
                else walk(b, i, j, 0, -1);
            }
    }

    static void search(int[][] b, int left) {
        if (left == 0) return;  // @return
        for (int d = 0; d < 4; d++) {  // @choose
            int[][] copy = new int[n][n];
            for (int y = 0; y < n; y++)
                for (int x = 0; x < n; x++)
                    copy[y][x] = Math.abs(b[y][x]);  // @copy
            slide(copy, d);
            search(copy, left - 1);  // @recurse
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
