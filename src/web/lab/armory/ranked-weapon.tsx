import type { JSX } from 'preact';
import type { RulesetId } from '../../../content/tables/armory.ts';
import { percent } from '../../../core/wording.ts';
import type { WeaponReport } from '../../../lab/workbench/results.ts';
import { weaponAddress } from '../addresses.ts';
import { type ArmoryEntry, ORIGINS } from '../entries.ts';
import { Digest } from '../parts/digest.tsx';
import { ScoreLine, StandingChip } from '../parts/standing.tsx';

interface RankedWeaponProps {
  readonly ruleset: RulesetId;
  readonly weapon: ArmoryEntry;
  readonly report: WeaponReport | undefined;
  readonly usable: boolean;
}

/** One line of the armory. */
export const RankedWeapon = ({
  ruleset,
  weapon,
  report,
  usable,
}: RankedWeaponProps): JSX.Element => (
  <li>
    <span class="rank">{report?.rank}</span>
    <p class="ranked-name">
      <a href={weaponAddress(ruleset, weapon.name)}>{weapon.name}</a>{' '}
      <span class={`origin ${weapon.origin}`}>{ORIGINS[weapon.origin]}</span>
    </p>
    <Digest ruleset={ruleset} table={weapon.table} />
    {report && (
      <>
        <ScoreLine report={report} />
        <strong class="ranked-score">{percent(report.score)}</strong>
        <StandingChip standing={report.standing} />
      </>
    )}
    {!usable && <p class="hint unscored">Not scored: its damage does not fit the Lab’s bands.</p>}
  </li>
);
