import { useSignal } from "@preact/signals";
import type { TextareaHTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import { useBeforePaint } from "./before-paint";

export interface LineBand {
  first: number;
  last: number;
  kind: "wrong" | "chosen";
}

interface Props extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  /** Lines count from 1. The first band is scrolled into sight. */
  bands: LineBand[];
}

/** A text box that tints some of its lines. It never wraps, so a line's place follows from its number. */
export function MarkedTextArea({ bands, ...attributes }: Props) {
  const ref = useRef<HTMLTextAreaElement>(null);
  const scrolled = useSignal(0);
  const wanted = bands[0]?.first;

  useBeforePaint(() => {
    const box = ref.current;
    if (!box || wanted === undefined) return;
    const top = (wanted - 1) * Number.parseFloat(getComputedStyle(box).lineHeight);
    if (
      top < box.scrollTop ||
      top > box.scrollTop + box.clientHeight * (box === document.activeElement ? 1 : 0.5)
    )
      box.scrollTop = top - box.clientHeight / 4;
  }, [wanted]);

  return (
    <div class="marked-text" style={{ "--scrolled": `${scrolled.value}px` }}>
      {bands.map(({ first, last, kind }) => (
        <div key={`${kind}${first}`} class={`band ${kind}`} style={{ "--first": first, "--last": last }} />
      ))}
      <textarea
        ref={ref}
        wrap="off"
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onScroll={(event) => {
          scrolled.value = event.currentTarget.scrollTop;
        }}
        {...attributes}
      />
    </div>
  );
}
