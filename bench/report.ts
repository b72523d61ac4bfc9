export type Target = { readonly atMost: number } | { readonly atLeast: number };

export interface Case {
  readonly name: string;
  readonly figure: number;
  /** Such as `ms`, `MB` or `fights/s`. */
  readonly unit: string;
  /** What the figure is compared with, measured in the same run and the same unit. */
  readonly baseline?: { readonly name: string; readonly figure: number };
  readonly target?: Target;
  /** A target for the figure divided by the baseline. */
  readonly ratioTarget?: Target;
}

const { format } = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Prints one case. A missed target fails the run. */
export function report({ name, figure, unit, baseline, target, ratioTarget }: Case): void {
  console.log(`  ${name}: ${format(figure)} ${unit}${verdict(figure, target)}`);
  if (baseline === undefined) return;
  const ratio = figure / baseline.figure;
  const comparison = `${baseline.name}: ${format(baseline.figure)} ${unit}`;
  console.log(`    against ${comparison}, ratio ${format(ratio)}${verdict(ratio, ratioTarget)}`);
}

function verdict(figure: number, target: Target | undefined): string {
  if (target === undefined) return '';
  const [bound, met] =
    'atMost' in target
      ? [`at most ${format(target.atMost)}`, figure <= target.atMost]
      : [`at least ${format(target.atLeast)}`, figure >= target.atLeast];
  if (!met) process.exitCode = 1;
  return ` (target ${bound}: ${met ? 'met' : 'MISSED'})`;
}
