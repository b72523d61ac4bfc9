import type { Finding, Report } from '../../lab/report/findings.ts';
import { basisOf, methodOf, verdictOf } from '../../lab/report/words.ts';

const lineOf = (finding: Finding): string => `${finding.text} (${methodOf(finding)})`;

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [[title, ...lines.map((line) => `- ${line}`)].join('\n')] : [];

export function describeReport(report: Report): string {
  const { name, findings, notes, untried, method } = report;
  return [
    `${name}: ${verdictOf(report)} ${basisOf(report)}`,
    ...section('Grave', findings.filter(({ grave }) => grave).map(lineOf)),
    ...section('Not grave', findings.filter(({ grave }) => !grave).map(lineOf)),
    ...section('Worth knowing', notes.map(lineOf)),
    ...section('Not tried', untried),
    ...section('Method', method),
  ].join('\n\n');
}
