import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { storyboards } from "#engine";
import { PathArrows } from "../board/signs";
import { LINE_HEIGHT, MARGIN, png, sheet } from "../pictures/sheet";
import { slidesGif, slidesPng } from "../pictures/slides";
import { board, path } from "../state/position";
import { t } from "../text";
import { Button } from "../widgets/buttons";
import { Dialog } from "../widgets/Dialog";
import { download } from "../widgets/download";
import { answer, map } from "./nodes";
import { drawMap, mapTitle } from "./TreeMapView";

function mapPng(): Promise<Blob> {
  const [width, height, top] = [1280, 300, MARGIN + 36];
  const page = sheet(width + 2 * MARGIN, top + height + 12 + 2 * LINE_HEIGHT + MARGIN, 2);
  const best = map.result.value?.best[0] ?? 0;
  page.write(`${t.value.explore.tree}: ${mapTitle.value} ${map.result.value?.top}`, MARGIN, MARGIN, {
    width,
    bold: true,
  });
  page.at(MARGIN, top, () => drawMap(page.pen, width, height, page.surface));
  page.write(t.value.pictures.mapKey(best), MARGIN, top + height + 12, { width, lines: 2 });
  return png(page);
}

export function SavePicture({ onClose }: { onClose: () => void }) {
  const text = t.value.pictures;
  const progress = useSignal<number>();
  const failure = useSignal<string>();
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), [closing]);

  const save = async (name: string, make: () => Promise<Blob>) => {
    [progress.value, failure.value] = [0, undefined];
    try {
      download(`merge-once-${name}`, await make());
    } catch (error) {
      failure.value = error instanceof Error ? error.message : String(error);
    }
    progress.value = undefined;
  };

  // At the start there is no path yet, and the answer's is the one worth showing.
  const whole = path.value || (answer.result.value?.path ?? "");
  const stories = useMemo(() => storyboards(board.value, whole), [whole]);
  const isBusy = progress.value !== undefined;
  const rows = [
    {
      name: "slide",
      label: text.slide,
      letters: path.value.slice(-1),
      shown: path.value ? stories.slice(-1) : [],
    },
    { name: "path", label: path.value ? text.path : text.answerPath, letters: whole, shown: stories },
  ];
  const report = (share: number) => {
    progress.value = share;
  };
  return (
    <Dialog title={text.title} onClose={onClose}>
      {rows.map(({ name, label, letters, shown }) => (
        <fieldset key={name} class="picture-row" aria-label={label}>
          <p>
            <strong>{label}</strong>{" "}
            {letters ? <PathArrows path={letters} /> : <span class="muted">{text.noSlide}</span>}
          </p>
          <Button
            disabled={isBusy || !letters}
            onClick={() =>
              save(`${name}-${letters}.png`, () => slidesPng(shown[0]?.before ?? board.value, shown))
            }
          >
            PNG
          </Button>
          <Button
            disabled={isBusy || !letters}
            onClick={() => save(`${name}-${letters}.gif`, () => slidesGif(shown, report, closing.signal))}
          >
            {text.gif}
          </Button>
        </fieldset>
      ))}
      <fieldset class="picture-row" aria-label={text.map}>
        <p>
          <strong>{text.map}</strong>
        </p>
        <Button
          disabled={isBusy || !map.result.value || !answer.result.value}
          onClick={() => save("map.png", mapPng)}
        >
          PNG
        </Button>
      </fieldset>
      {isBusy && <progress class="full" value={progress.value} aria-label={text.drawing} />}
      {failure.value && (
        <p class="problem" role="alert">
          {text.failed(failure.value)}
        </p>
      )}
    </Dialog>
  );
}
