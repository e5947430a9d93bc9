import java.util.Scanner;

public class Main {
    static int n, best;

    static int[][] rotated(int[][] b) {
        int[][] turned = new int[n][n];
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                turned[y][x] = Math.abs(b[n - 1 - x][y]);
        return turned;
    }

    static void walkUp(int[][] b, int y, int x) {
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
        best = Math.max(best, Math.abs(b[y][x]));  // @rest
    }

    static void search(int[][] b, int left) {
        if (left == 0) return;  // @return
        for (int turn = 0; turn < 4; turn++) {  // @choose
            b = rotated(b);  // @rotate
            int[][] copy = new int[n][];
            for (int y = 0; y < n; y++)
                copy[y] = b[y].clone();  // @copy
            for (int x = 0; x < n; x++)
                for (int y = 0; y < n; y++)
                    walkUp(copy, y, x);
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
