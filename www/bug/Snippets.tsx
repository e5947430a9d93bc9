// Code that prints a board in a way that My debug prints reads.
import { useSignal } from "@preact/signals";
import { t } from "../text";
import { CopyButton } from "../widgets/buttons";
import { Tabs } from "../widgets/Tabs";

const NAMES = { python: "Python", c: "C, C++", java: "Java", javascript: "JavaScript" };

const SNIPPETS: Record<keyof typeof NAMES, string> = {
  python: "for row in board:\n    print(*row)\nprint()",
  c: 'for (int y = 0; y < n; y++) {\n    for (int x = 0; x < n; x++) printf("%d ", board[y][x]);\n    puts("");\n}\nputs("");',
  java: "for (int[] row : board) System.out.println(java.util.Arrays.toString(row));\nSystem.out.println();",
  javascript: 'console.log(board.map((row) => row.join(" ")).join("\\n") + "\\n");',
};

export function Snippets() {
  const text = t.value.bug;
  const language = useSignal<keyof typeof NAMES>("python");
  return (
    <div class="snippets">
      <h3>{text.snippets}</h3>
      <Tabs
        label={text.snippets}
        names={NAMES}
        chosen={language.value}
        onChoose={(name) => (language.value = name)}
      />
      <pre>{SNIPPETS[language.value]}</pre>
      <CopyButton label={text.copySnippet} text={() => SNIPPETS[language.value]} />
    </div>
  );
}
