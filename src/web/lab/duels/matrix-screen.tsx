import type { JSX } from 'preact';
import * as z from 'zod';
import { matrixChart, matrixJob, metaChart } from '../../../lab/jobs/matrix.ts';
import { careersAt, levelsIn, makeCareer } from '../../../lab/workbench/classes/careers.ts';
import { descriptionFor } from '../../../rulesets/index.ts';
import { SelectField, Toggle } from '../../kit/fields.tsx';
import { Notice } from '../../kit/notices.tsx';
import { addressSetting, choiceSetting } from '../address-settings.ts';
import { duelAddress, labAddress } from '../addresses.ts';
import { Charts } from '../parts/chart-figure.tsx';
import { useField } from '../parts/field.tsx';
import { Heading } from '../parts/heading.tsx';
import { RulesButton } from '../parts/rules-fields.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import type { ScreenProps } from '../workspace.ts';
import { canPair } from './loadout-fields.tsx';

/** More squares than this allows are slow to draw, and too many to read. */
const MOST_LOADOUTS_DRAWN = 80;

/** In pixels. A narrower screen opens on single weapons, which fit it. */
const ROOM_FOR_PAIRS = 700;

const ORDERS = {
  score: 'Strength',
  meta: 'Share of the meta',
  name: 'Name',
  given: 'The armory’s order',
};

export function MatrixScreen({ workspace }: ScreenProps): JSX.Element {
  const { ruleset, terms } = workspace;
  const field = useField(workspace);
  const order = choiceSetting('order', ORDERS);
  const [pairsWanted, setPairsWanted] = addressSetting(
    'pairs',
    z.boolean(),
    innerWidth >= ROOM_FOR_PAIRS,
  );
  // A pair is named by its two weapons and a plus, so one more plus could not be read back.
  const inPairs = descriptionFor(ruleset).loadout?.kind === 'pair';
  const paired = field.weapons.filter(({ name }) => inPairs && !name.includes(' + '));
  const singles = field.weapons.map(({ name }) => [name]);
  const pairs = paired.flatMap((main, index) =>
    paired
      .slice(index)
      .filter((second) => canPair(workspace, [main, second]))
      .map((second) => [main.name, second.name]),
  );
  const pairsFit = singles.length + pairs.length <= MOST_LOADOUTS_DRAWN;
  const [level, setLevel] = addressSetting('level', z.number(), 0);
  const [withWeapons, setWithWeapons] = addressSetting('armed', z.boolean(), false);
  const classes = careersAt(level, terms).map((career) => [makeCareer(career)]);
  const hasWeapons = classes.length === 0 || withWeapons;
  const loadouts = hasWeapons ? [...singles, ...(pairsWanted && pairsFit ? pairs : [])] : [];
  const carried = new Map([...classes, ...loadouts].map((names) => [names.join(' + '), names]));
  const fields = levelsIn(terms).map((each) => ({
    value: String(each),
    label: `Classes at level ${each}`,
  }));
  const drawable = carried.size >= 2 && carried.size <= MOST_LOADOUTS_DRAWN;
  const job = useLab(
    'matrix',
    drawable ? { terms, loadouts: [...carried.keys()] } : null,
    TYPING_PAUSE_MS,
  );
  const href = (row: string, column: string): string =>
    duelAddress(ruleset, carried.get(row) ?? [], carried.get(column) ?? []);
  return (
    <>
      <Heading
        title="Matrix"
        lead={
          <>
            Who beats whom. Click a square to open its duel, or{' '}
            <a href={labAddress(ruleset, 'duel')}>
              pick two {fields.length > 0 ? 'fighters' : 'weapons'}
            </a>
            .
          </>
        }
      />
      <div class="controls">
        {fields.length > 0 && (
          <SelectField
            label="Between"
            value={String(classes.length > 0 ? level : 0)}
            choices={[{ value: '0', label: 'Weapons' }, ...fields]}
            onChange={(chosen) => setLevel(Number(chosen))}
          />
        )}
        <SelectField label="Sorted by" {...order} />
        <RulesButton workspace={workspace} />
        {classes.length > 0 && (
          <Toggle label="Weapons too" value={withWeapons} onChange={setWithWeapons} />
        )}
        {hasWeapons && field.picker}
        {hasWeapons && pairs.length > 0 && pairsFit && (
          <Toggle label="Two weapons too" value={pairsWanted} onChange={setPairsWanted} />
        )}
        {hasWeapons && !pairsFit && (
          <p class="hint">Pick fewer weapons to see pairs of them too.</p>
        )}
      </div>
      {!drawable && (
        <Notice tone="warning">
          {hasWeapons
            ? `Pick from 2 to ${MOST_LOADOUTS_DRAWN} weapons.`
            : `Only one class has a level ${level}. Add the weapons, to give it opponents.`}
        </Notice>
      )}
      <JobStatus job={job} doing={matrixJob.doing} />
      <Charts
        of={job.output}
        setting={order.value}
        draw={(matrix) => [
          matrixChart(matrix, {
            order: order.value,
            href,
          }),
          metaChart(matrix),
        ]}
      />
    </>
  );
}
