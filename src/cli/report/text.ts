import type { Playtest } from '../../lab/playtest/results.ts';
import { playtestSections, type Section } from '../../lab/playtest/sections.ts';
import type { Finding, Report } from '../../lab/report/findings.ts';
import { basisOf, methodOf, verdictOf } from '../../lab/report/words.ts';
import { columns } from '../output.ts';

const lineOf = (finding: Finding): string => `${finding.text} (${methodOf(finding)})`;

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [[title, ...lines.map((line) => `- ${line}`)].join('\n')] : [];

function describeSection({ title, sentences, table }: Section): string[] {
  const figures = table ? [columns([table.header, ...table.rows]).replace(/^/gm, '  ')] : [];
  return [...section(`Playtest: ${title}`, sentences), ...figures];
}

export function describeReport(report: Report, playtest?: Playtest): string {
  const { name, findings, notes, untried, method } = report;
  return [
    `${name}: ${verdictOf(report)} ${basisOf(report)}`,
    ...section('Grave', findings.filter(({ grave }) => grave).map(lineOf)),
    ...section('Not grave', findings.filter(({ grave }) => !grave).map(lineOf)),
    ...section('Worth knowing', notes.map(lineOf)),
    ...(playtest ? playtestSections(playtest).flatMap(describeSection) : []),
    ...section('Not tried', untried),
    ...section('Method', method),
  ].join('\n\n');
}
