const [, ...rows] = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const start = rows.map((row) => row.split(" ").map(Number));
const n = start.length;
let best = 0;

function slideLeft(board) {
  for (let y = 0; y < n; y++) {
    const tiles = board[y].filter((tile) => tile > 0);
    for (let x = 0; x + 1 < tiles.length; x++) {
      if (tiles[x] === tiles[x + 1]) tiles.splice(x, 2, tiles[x] * 2);
    }
    board[y] = board[y].map((_, x) => tiles[x] ?? 0);
  }
}

function turned(board) {
  return board.map((_, y) => board.map((_, x) => board[n - 1 - x][y]));
}

function search(board, moves) {
  if (moves === 0) {
    best = Math.max(...board.flat());
    return;
  }
  let facing = board;
  for (let way = 0; way < 4; way++) {
    const copy = facing.map((row) => [...row]);
    slideLeft(copy);
    search(copy, moves - 1);
    facing = turned(facing);
  }
}

search(start, 5);
console.log(best);
