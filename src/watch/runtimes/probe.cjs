// Loaded before a probed program. It reports each step with the boards in hand there.
const { writeSync } = require("node:fs");

const size = Number(process.env.MERGE_ONCE_SIZE);
let stepsLeft = Number(process.env.MERGE_ONCE_STEPS);
let pending = "";
/** @type {Map<number, string>} */
const held = new Map();

function flush() {
  const bytes = Buffer.from(pending);
  pending = "";
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(2, bytes, done);
    } catch (error) {
      if (error.code !== "EAGAIN") return;
    }
  }
}

const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** The square at the top left of a grid, or nothing if it is no board. */
function cells(value) {
  if (!isList(value)) return "";
  if (value.length === size * size && typeof value[0] === "number") return value.join();
  const fits = (width) =>
    value.length >= width && value.slice(0, width).every((row) => isList(row) && row.length >= width);
  const width = [size + 1, size].find(fits);
  const rows = width && typeof value[size - 1][size - 1] !== "object" ? value.slice(0, width) : [];
  return rows.map((row) => Array.from(row.slice(0, width), Number).join()).join();
}

globalThis.mergeOnceProbe = {
  step(line, probe) {
    if (stepsLeft-- === 0) {
      pending += "\n@@cut";
      process.exit(0);
    }
    if (pending.length > 65_536) flush();
    pending += `\n@@${line}.${probe}`;
  },
  see(variable, name, value) {
    if (typeof value !== "object") return;
    const text = isList(value) ? cells(value) : Object.values(value).slice(0, 8).map(cells).find(Boolean);
    if (!text) return;
    pending += held.get(variable) === text ? ` ${variable}` : ` ${variable}=${name}=${text}`;
    held.set(variable, text);
  },
};

process.on("exit", () => {
  pending += "\n";
  flush();
});
