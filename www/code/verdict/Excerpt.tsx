import { Coloured } from "../../shell/host";
import type { Source } from "../check/check";
import { type Lights, lightOf } from "../editor/lights";
import { words } from "../text";

/** Some lines of the source that was checked, whatever the editor holds by now. */
export function Excerpt({
  source,
  first,
  last,
  lights,
}: {
  source: Source;
  first: number;
  last: number;
  lights: Lights;
}) {
  const lines = source.text.split(/\r\n?|\n/).slice(first - 1, last);
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="excerpt" tabIndex={0} aria-label={words.value.linesOfCode(first, last)}>
      <ol>
        {lines.map((line, index) => (
          <li key={index} class={lightOf(first + index, lights)} data-line={first + index}>
            <Coloured language={source.language}>{line.slice(indent)}</Coloured>
          </li>
        ))}
      </ol>
    </section>
  );
}
