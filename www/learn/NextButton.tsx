import { ArrowRight } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";

/** It takes the focus as it appears, so Enter answers and Enter again goes on. */
export function NextButton({ label, onClick }: { label: string; onClick: () => void }) {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return (
    <button ref={ref} type="button" class="button primary next-button" onClick={onClick}>
      {label} <ArrowRight />
    </button>
  );
}
