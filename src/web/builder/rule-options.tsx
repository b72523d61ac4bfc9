import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.ts';
import { rulesetNamed } from '../../core/ruleset.ts';
import { rulesets } from '../../rulesets/index.ts';
import { NumberField, OptionalNumberField, Segments, TextField, Toggle } from '../kit/fields.tsx';
import { firstDraft } from './draft.ts';

type Options = Readonly<Record<string, unknown>>;

interface RuleOptionsProps {
  readonly ruleset: string;
  /** As in a scenario file. Any that are left out show their defaults. */
  readonly options: Options;
  readonly onChange: (options: Options) => void;
}

interface OptionProps {
  readonly options: Options;
  readonly set: (key: string, value: unknown) => void;
}

/** Every variant and option of a ruleset, as fields. The ruleset judges what is set. */
export function RuleOptions({ ruleset, options, onChange }: RuleOptionsProps): JSX.Element {
  const Fields = ruleset === 'blood' ? BloodOptions : StaminaOptions;
  return (
    <div class="columns">
      <Fields
        options={{ ...firstDraft(rulesetNamed(ruleset, rulesets)).options, ...options }}
        set={(key, value) => onChange({ ...options, [key]: value })}
      />
    </div>
  );
}

function Words(
  props: OptionProps & { name: string; label: string; words: Record<string, string> },
): JSX.Element {
  return (
    <Segments
      label={props.label}
      value={String(props.options[props.name])}
      choices={Object.entries(props.words).map(([value, label]) => ({ value, label }))}
      onChange={(word) => props.set(props.name, word)}
    />
  );
}

const SPOILERS = [
  ['hurt', 'A wound spoils the shooter’s shot'],
  ['moved', 'Moving spoils a shot aimed at you'],
] as const;

function BloodOptions(props: OptionProps): JSX.Element {
  const spoilers = [props.options.shotSpoiledBy].flat();
  return (
    <>
      <Words
        {...props}
        name="dualWield"
        label="Two weapons roll"
        words={{ each: '2d6 each', 'drop-middle': '3d6, drop the middle' }}
      />
      <div>
        {SPOILERS.map(([cause, label]) => (
          <Toggle
            key={cause}
            label={label}
            value={spoilers.includes(cause)}
            onChange={(on) =>
              props.set(
                'shotSpoiledBy',
                on ? [...spoilers, cause] : spoilers.filter((other) => other !== cause),
              )
            }
          />
        ))}
      </div>
    </>
  );
}

const numberIn = (value: unknown): number | undefined =>
  typeof value === 'number' ? value : undefined;

function StaminaOptions(props: OptionProps): JSX.Element {
  const { options, set } = props;
  return (
    <>
      <Words
        {...props}
        name="bidding"
        label="Bid"
        words={{ 'each-round': 'Each round', once: 'Once' }}
      />
      <Words
        {...props}
        name="opening"
        label="The winner of the bid"
        words={{ attack: 'Must attack', free: 'May cede' }}
      />
      <Words
        {...props}
        name="cedeTo"
        label="Cede to"
        words={{ next: 'The next in order', chosen: 'Anyone' }}
      />
      <OptionalNumberField
        label="Most stamina recovered in a bid"
        otherwise="No cap"
        min={0}
        max={LIMITS.initiative}
        value={numberIn(options.maxRecovery)}
        onChange={(most) => set('maxRecovery', most ?? null)}
      />
      <OptionalNumberField
        label="Stamina regained at a lull"
        otherwise="All of it"
        min={0}
        max={LIMITS.stamina}
        value={numberIn(options.breath)}
        onChange={(breath) => set('breath', breath ?? 'full')}
      />
      <NumberField
        label="Active defense bonus"
        min={0}
        max={LIMITS.bonus}
        value={Number(options.activeDefenseBonus)}
        onChange={(bonus) => set('activeDefenseBonus', bonus)}
      />
      <NumberField
        label="Sides of the die"
        min={2}
        max={LIMITS.sides}
        value={Number(options.die)}
        onChange={(die) => set('die', die)}
      />
      <Bands {...props} />
    </>
  );
}

const readBands = (text: string): (number | string)[] =>
  text.match(/[^\s,]+/g)?.map((part) => (Number.isFinite(Number(part)) ? Number(part) : part)) ??
  [];

function Bands({ options, set }: OptionProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const bands = [options.bands].flat().join(', ');
  const type = (text: string): void => {
    setTyped(text);
    set('bands', readBands(text));
  };
  // What was typed is kept, commas and all, for as long as it means the same.
  const value = readBands(typed).join(', ') === bands ? typed : bands;
  return <TextField label="Lowest margin of each damage band" value={value} onChange={type} />;
}
