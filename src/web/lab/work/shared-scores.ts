// Cancelling a job ends its worker, and with it every duel that the worker had solved. So each
// worker tells the page its scores as it finds them, and the page hands them to the next worker.

/** About 30 MB. Past it, the page starts afresh. */
const MOST_SCORES_KEPT = 100_000;

type Scores = ReadonlyMap<string, number>;

/** A worker's scores. */
export class SharedScores extends Map<string, number> {
  #page: MessagePort | undefined;

  /** Takes the first message that `shareScores` sends. */
  join({ data, ports }: MessageEvent<Scores>): void {
    for (const [key, score] of data) super.set(key, score);
    [this.#page] = ports;
  }

  override set(key: string, score: number): this {
    if (!this.has(key)) this.#page?.postMessage([key, score]);
    return super.set(key, score);
  }
}

const known = new Map<string, number>();

/** On the page: gives a new worker what the others found, and keeps what it finds. */
export function shareScores(worker: Worker): Worker {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: [key, score] }: MessageEvent<[string, number]>) => {
    if (known.size >= MOST_SCORES_KEPT) known.clear();
    known.set(key, score);
  };
  worker.postMessage(known, [port2]);
  return worker;
}
