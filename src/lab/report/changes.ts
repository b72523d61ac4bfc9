import type { Report } from './findings.ts';

/** What an edit did to a report, a sentence each. Both reports must be complete. */
export function changesBetween(before: Report, after: Report): string[] {
  const earlier = new Map(before.findings.map((finding) => [finding.id, finding]));
  const gone = before.findings.filter(({ id }) => !after.findings.some((one) => one.id === id));
  return [
    ...gone.map(({ headline }) => `No longer found: ${headline}.`),
    ...after.findings.flatMap(({ id, headline, figure }) => {
      const was = earlier.get(id)?.figure;
      if (was === undefined) return `New: ${headline} (${figure}).`;
      return was === figure ? [] : `${headline}: ${was} before, and ${figure} now.`;
    }),
  ];
}
