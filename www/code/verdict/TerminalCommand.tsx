import { CopyButton } from "../../shell/host";
import type { Source } from "../check/check";
import { LANGUAGES } from "../languages";
import { words } from "../text";

/** The same check, with the user's own tools. */
export function TerminalCommand({ source: { language, moves } }: { source: Source }) {
  const command = `merge-once check ${moves === 5 ? "" : `--moves ${moves} `}${LANGUAGES[language].file}`;
  return (
    <div class="actions">
      <code class="command">{command}</code>
      <CopyButton compact label={words.value.copyCommand} text={() => command} />
    </div>
  );
}
