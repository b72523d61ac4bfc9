/** The words around a report's findings, which the terminal, the saved page and the screen share. */
import { counted } from '../../core/wording.ts';
import type { Finding, Report } from './findings.ts';

/** Such as `7 findings, of which 3 are grave.` */
export function verdictOf({ findings, complete }: Report): string {
  const grave = findings.filter((finding) => finding.grave).length;
  const stopped = complete ? '' : ' The check was stopped early, so there may be more.';
  if (findings.length === 0) return `Nothing was found wrong.${stopped}`;
  const which = `of which ${grave || 'none'} ${grave > 1 ? 'are' : 'is'} grave`;
  const gravity = findings.length > 1 ? which : `which is ${grave ? '' : 'not '}grave`;
  return `${counted(findings.length, 'finding')}, ${gravity}.${stopped}`;
}

export const basisOf = ({ bouts: { solved, sampled } }: Report): string =>
  `It rests on ${counted(solved + sampled, 'different fight')}: ${solved} solved, and ${sampled} sampled.`;

export const methodOf = ({ exact }: Finding): string => (exact ? 'exact' : 'sampled');
