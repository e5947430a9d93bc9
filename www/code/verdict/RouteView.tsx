// The part of the tree where a search goes wrong: the way there, with the four slides at each move.
import { Network } from "lucide-preact";
import type { Board, SearchMap } from "#checker";
import { BoardCanvas, Button, MarkSign, PathArrows, showInTree, stillFrame, t } from "../../shell/host";
import { words } from "../text";

/** The moves before these are on the Tree view. */
const MOST_FORKS = 6;

export function RouteView({ map: { root, route, marks, forks }, moves }: { map: SearchMap; moves: number }) {
  const [text, markOf] = [t.value.tree, new Map(marks)];
  const columns = [[["", root] as [string, Board]], ...forks]
    .map((nodes, depth) => ({ nodes, depth }))
    .slice(-MOST_FORKS - 1);
  const shown = new Set(columns.flatMap(({ nodes }) => nodes.flatMap(([path]) => markOf.get(path) ?? [])));
  return (
    <figure class="route" data-testid="route">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section tabIndex={0} aria-label={words.value.route} ref={(box) => box?.scrollTo(box.scrollWidth, 0)}>
        {columns.map(({ nodes, depth }) => (
          <ol key={depth}>
            <li class="muted">{depth === 0 ? t.value.board.start : text.move(depth)}</li>
            {nodes.map(([path, board]) => {
              const mark = markOf.get(path);
              return (
                <li key={path} class={`${mark ?? "unmarked"} ${route.startsWith(path) ? "on-route" : ""}`}>
                  {path && <PathArrows path={path.slice(-1)} />}
                  <BoardCanvas
                    frame={stillFrame(board)}
                    label={`${mark ? text.marks[mark] : ""} ${t.value.board.describe(board)}`}
                  />
                  {mark && <MarkSign mark={mark} />}
                </li>
              );
            })}
          </ol>
        ))}
      </section>
      <figcaption class="actions">
        <strong>{text.yourProgram}</strong>
        {[...shown].map((mark) => (
          <span key={mark}>
            <MarkSign mark={mark} /> {text.marks[mark]}
          </span>
        ))}
        <Button class="small" icon={Network} onClick={() => showInTree(root, moves, route, marks)}>
          {words.value.showInTree}
        </Button>
      </figcaption>
    </figure>
  );
}
