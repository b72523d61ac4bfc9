/** A job that ends sooner than this shows no progress at all. */
const QUIET_MILLISECONDS = 300;
const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 20;

export interface Progress {
  /** `fraction` runs from 0 to 1. */
  show(fraction: number, detail?: string): void;
  clear(): void;
}

/** One line on stderr, and only if that is a terminal. It needs no timer, so a job may block. */
export function progressLine(terminal: NodeJS.WriteStream = process.stderr): Progress {
  let due = performance.now() + QUIET_MILLISECONDS;
  let drawn = false;
  const draw = (line: string): void => {
    terminal.cursorTo(0);
    // A line that wrapped could not be drawn over.
    terminal.write(line.slice(0, (terminal.columns || Infinity) - 1));
    terminal.clearLine(1);
    drawn = line !== '';
  };
  return {
    show(fraction, detail = '') {
      if (!terminal.isTTY || performance.now() < due) return;
      due = performance.now() + REDRAW_MILLISECONDS;
      const bar = '#'.repeat(Math.floor(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
      draw(`[${bar}] ${Math.floor(100 * fraction)}% ${detail}`);
    },
    clear() {
      if (drawn) draw('');
    },
  };
}
