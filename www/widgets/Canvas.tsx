import { effect, useSignal } from "@preact/signals";
import type { CanvasHTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SURFACES, type Surface } from "../board/palette";
import { theme } from "../state/settings";

export type Draw = (pen: CanvasRenderingContext2D, width: number, height: number, surface: Surface) => void;

interface Props extends CanvasHTMLAttributes<HTMLCanvasElement> {
  /** Runs again when a signal that it reads changes, with no render in between. */
  draw: Draw;
  /** For screen readers. A canvas without one is decoration. */
  label?: string;
}

/** The size in CSS pixels, and in the device's own: a canvas that is one pixel off is blurred. */
function measure({ contentRect: { width, height }, devicePixelContentBoxSize }: ResizeObserverEntry) {
  const exact = devicePixelContentBoxSize?.[0];
  const pixels = (length: number, reported = 0) => {
    const estimate = length * devicePixelRatio;
    // Safari reports nothing, and an emulated device reports the real screen's pixels.
    return Math.abs(reported - estimate) <= 1 ? reported : Math.round(estimate);
  };
  return { width, height, across: pixels(width, exact?.inlineSize), down: pixels(height, exact?.blockSize) };
}

/** A canvas that CSS sizes, sharp at any pixel density. */
export function Canvas({ draw, label, ...attributes }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  const size = useSignal({ width: 0, height: 0, across: 0, down: 0 });

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.value = measure(entry);
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [size]);

  useLayoutEffect(
    () =>
      effect(() => {
        const { width, height, across, down } = size.value;
        const canvas = ref.current;
        const pen = canvas?.getContext("2d");
        if (!canvas || !pen || width === 0 || height === 0) return;
        if (canvas.width !== across || canvas.height !== down)
          Object.assign(canvas, { width: across, height: down });
        pen.setTransform(across / width, 0, 0, down / height, 0, 0);
        pen.clearRect(0, 0, width, height);
        draw(pen, width, height, SURFACES[theme.value]);
      }),
    [draw, size],
  );

  return (
    <canvas
      ref={ref}
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
      {...attributes}
    />
  );
}
