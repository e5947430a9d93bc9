import { type Signal, signal } from "@preact/signals";
import { Graph } from "#engine";

/** The worker's graph, on its way into the page's own engine. A large one comes in pieces, with frames between. */
export class ArrivingGraph {
  #graph = new Graph();
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly whole: Signal<Graph | undefined>;

  constructor(private readonly tables: Uint8Array[]) {
    this.whole = signal(this.#takePiece());
  }

  #takePiece(): Graph | undefined {
    if (this.#graph.take(this.tables)) return this.#graph;
    this.#timer = setTimeout(() => (this.whole.value = this.#takePiece()));
    return undefined;
  }

  free(): void {
    clearTimeout(this.#timer);
    this.#graph.free();
  }
}
