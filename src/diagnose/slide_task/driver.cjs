console.log("@start");
for (let length = 1; length <= 6; length++) {
  for (let number = 0; number < 4 ** length; number++) {
    const line = Array.from({ length }, (_, at) => [0, 2, 4, 8][(number >> (2 * (length - 1 - at))) & 3]);
    console.log("@slid", String(JSON.stringify(slide(line))));
  }
}
