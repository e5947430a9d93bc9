// "Here are my debug prints."
import { TriangleAlert } from "lucide-preact";
import { type Audit, type BadPrint, boardRows, storyboards } from "#engine";
import { pathOf } from "../board/directions";
import { PathArrows } from "../board/signs";
import { hasPlace } from "../engine/fault";
import { OPENING_BOARD } from "../state/position";
import { t } from "../text";
import { Button } from "../widgets/buttons";
import { type LineBand, MarkedTextArea } from "../widgets/MarkedTextArea";
import { BoardActions } from "./DivergenceView";
import { behavesLike, MistakeWords, namesOf } from "./MistakeWords";
import { Snippets } from "./Snippets";
import type { BugProps } from "./state";
import { Sentences, WrongSlideView } from "./VerdictView";

const MOST_ARROWS = 24;

/** What a program with a real mistake prints. */
function example(): string {
  const slides = storyboards(OPENING_BOARD, "LUR", "roll-on").map(
    ({ direction, after }) => `${direction}\n${boardRows(after)}`,
  );
  return [boardRows(OPENING_BOARD), ...slides].join("\n");
}

function BadBoard({ place: { index, lines }, slide, isCertain, mistakes, slip }: BadPrint) {
  const text = t.value.bug;
  const cause = isCertain ? behavesLike(mistakes) : text.wouldFit(namesOf(mistakes));
  return (
    <>
      <h2>{(isCertain ? text.badBoard : text.doubtfulBoard)(index + 1, lines[0])}</h2>
      {!isCertain && <p class="muted">{text.ifEverySlide}</p>}
      <WrongSlideView slide={slide} />
      <Sentences phrases={slide.phrases} />
      <p>
        <strong>{mistakes.length > 0 ? cause : slip ? text.slips[slip] : text.noKnownMistake}</strong>
      </p>
      {mistakes[0] && <MistakeWords mistake={mistakes[0]} />}
      <BoardActions board={slide.right.before} path={pathOf([slide.right])} />
    </>
  );
}

function Summary({ boards, path, tooDeep, unsure }: Audit) {
  const text = t.value.bug;
  const [heading, advice] = tooDeep
    ? [text.tooDeep(tooDeep[0].index + 1, tooDeep[0].lines[0], tooDeep[1]), text.tooDeepWhy]
    : unsure > 0
      ? [text.unsure(unsure), text.unsureWhy]
      : [text.allExplained(boards), text.lookAtSearch];
  return (
    <>
      <h2>{heading}</h2>
      {path.length > 0 && path.length <= MOST_ARROWS && <PathArrows path={path} />}
      <p>{advice}</p>
    </>
  );
}

function Findings(audit: Audit) {
  const text = t.value.bug;
  if (audit.fault) {
    return (
      <p class="problem">
        <TriangleAlert /> {t.value.faults.located(audit.fault)}
      </p>
    );
  }
  if (audit.boards < 2) return <p>{text.needTwo}</p>;
  return (
    <>
      {audit.bad ? <BadBoard {...audit.bad} /> : <Summary {...audit} />}
      {audit.isTurned && <p class="muted">{text.readAsRotated}</p>}
    </>
  );
}

function bands({ fault, bad, tooDeep }: Audit): LineBand[] {
  if (fault && hasPlace(fault)) return [{ first: fault.line, last: fault.line, kind: "wrong" }];
  const lines = (bad?.place ?? tooDeep?.[0])?.lines;
  return lines ? [{ first: lines[0], last: lines[1], kind: bad?.isCertain ? "wrong" : "chosen" }] : [];
}

export function Prints({ state: { prints, audit } }: BugProps) {
  const waiting = audit.hasFailed.value ? t.value.shell.notComputed : t.value.bug.thinking;
  const text = t.value.bug;
  const found = audit.result.value;
  return (
    <>
      <section class="panel bug-side prints-input" aria-labelledby="prints-title">
        <div class="panel-head">
          <h2 id="prints-title">
            <label for="prints">{text.yourPrints}</label>
          </h2>
          {!prints.value.trim() && (
            <Button class="quiet link" onClick={() => (prints.value = example())}>
              {text.tryExample}
            </Button>
          )}
        </div>
        <MarkedTextArea
          id="prints"
          value={prints.value}
          bands={found ? bands(found) : []}
          onInput={(event) => {
            prints.value = event.currentTarget.value;
          }}
        />
      </section>
      <section class="panel bug-main" data-testid="findings" aria-label={text.findings} aria-live="polite">
        {found ? (
          <Findings {...found} />
        ) : (
          <p class="muted">{prints.value.trim() ? waiting : text.printsHint}</p>
        )}
        {!found?.bad && <Snippets />}
      </section>
    </>
  );
}
