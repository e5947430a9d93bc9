import java.util.Scanner;

public class Main {
    static int n, best;

    static void slideLeft(int[][] board) {
        for (int[] row : board) {
            for (int x = 0; x + 1 < n; x++) {
                if (row[x] == row[x + 1]) {
                    row[x] *= 2;
                    row[x + 1] = 0;
                }
            }
            int end = 0;
            for (int x = 0; x < n; x++) {
                int tile = row[x];
                row[x] = 0;
                if (tile > 0) row[end++] = tile;
            }
        }
    }

    static int[][] turned(int[][] board) {
        int[][] result = new int[n][n];
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) result[y][x] = board[n - 1 - x][y];
        return result;
    }

    static void search(int[][] board, int moves) {
        for (int[] row : board)
            for (int tile : row) best = Math.max(best, tile);
        if (moves == 0) return;
        for (int way = 0; way < 4; way++) {
            int[][] copy = new int[n][];
            for (int y = 0; y < n; y++) copy[y] = board[y].clone();
            slideLeft(copy);
            search(copy, moves - 1);
            board = turned(board);
        }
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] board = new int[n][n];
        for (int[] row : board)
            for (int x = 0; x < n; x++) row[x] = in.nextInt();
        search(board, 5);
        System.out.println(best);
    }
}
