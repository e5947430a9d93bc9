// A function for one line, and no board is changed in place.
const [size, ...rows] = require("node:fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");

function squeeze(line) {
  const tiles = line.filter((tile) => tile > 0);
  for (let at = 0; at + 1 < tiles.length; at++) {
    if (tiles[at] === tiles[at + 1]) tiles.splice(at, 2, tiles[at] * 2);
  }
  while (tiles.length < line.length) tiles.push(0);
  return tiles;
}

function turn(grid) {
  return grid.map((_, y) => grid.map((_, x) => grid[size - 1 - x][y]));
}

function largest(grid) {
  return Math.max(...grid.flat());
}

function search(start, left) {
  if (left === 0) return largest(start);
  let best = 0;
  let grid = start;
  for (let way = 0; way < 4; way++) {
    best = Math.max(best, search(grid.map(squeeze), left - 1));
    grid = turn(grid);
  }
  return best;
}

const input = rows.map((row) => row.split(" ").map(Number));
console.log(search(input, 5));
