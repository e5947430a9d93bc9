import { type Inputs, useLayoutEffect } from "preact/hooks";

/** An effect that measures the page. Run inside the event that caused it, it would force a layout there. */
export function useBeforePaint(effect: () => void, inputs: Inputs): void {
  useLayoutEffect(() => {
    const request = requestAnimationFrame(effect);
    return () => cancelAnimationFrame(request);
  }, inputs);
}
