for (const text of require("node:fs").readFileSync(0, "utf8").trim().split("\n")) {
  console.log("@slid", String(JSON.stringify(slide(text.split(" ").slice(1).map(Number)))));
}
