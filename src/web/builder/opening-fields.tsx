import type { JSX } from 'preact';
import { range } from '../../core/lists.ts';
import { listed } from '../../core/wording.ts';
import { Button } from '../kit/button.tsx';
import { More } from '../kit/described-field.tsx';
import { SelectField } from '../kit/fields.tsx';
import { Notice } from '../kit/notices.tsx';
import { ambushIn, ifPresent, type Opening, type Placed, sidesAmong } from './opening.ts';

/** A file may give a wider frontage, which is then listed too. */
const WIDEST_LISTED = 10;

interface OpeningProps {
  readonly opening: Opening;
  readonly fighters: readonly Placed[];
  /** The frontage that holds if this fight gives none. */
  readonly usualFrontage?: number | undefined;
  /** It gets only the key that changes. */
  readonly onChange: (change: Opening) => void;
}

export const isSet = ({ frontage, surprised }: Opening): boolean =>
  frontage !== undefined || surprised !== undefined;

export function FrontageField(props: Omit<OpeningProps, 'fighters'>): JSX.Element {
  const { opening, usualFrontage, onChange } = props;
  const { frontage } = opening;
  const widths = [...new Set([...range(1, WIDEST_LISTED), frontage ?? 1])];
  const usual = usualFrontage === undefined ? 'No limit' : `As the rules say: ${usualFrontage}`;
  return (
    <SelectField
      label="Frontage"
      hint="How many of each side can stand in front, as in a doorway. The rest wait behind."
      choices={[{ value: '', label: usual }, ...widths.map(String)]}
      value={String(frontage ?? '')}
      onChange={(width) => onChange({ frontage: width === '' ? undefined : Number(width) })}
    />
  );
}

export function OpeningFields(props: OpeningProps): JSX.Element {
  const { opening, fighters, onChange } = props;
  return (
    <>
      <FrontageField {...props} />
      <SelectField
        label="Surprised"
        hint="That side loses its turns in round 1."
        choices={[{ value: '', label: 'Nobody' }, ...sidesAmong(fighters)]}
        value={ifPresent(opening.surprised, fighters) ?? ''}
        onChange={(side) => onChange({ surprised: side || undefined })}
      />
    </>
  );
}

/** Suggests surprise while a whole side is hidden. */
export function AmbushNotice({ opening, fighters, onChange }: OpeningProps): JSX.Element | null {
  const ambush = ambushIn(fighters, opening);
  if (ambush === null) return null;
  return (
    <Notice>
      <div class="row apart">
        <span>
          Everyone in {listed(ambush.hidden)} is hidden, and a side with nobody in sight is revealed
          as the fight starts. For an ambush, have the other side lose its turns in round 1.
        </span>
        {ambush.victims.map((side) => (
          <Button key={side} onClick={() => onChange({ surprised: side })}>
            Take {side} by surprise
          </Button>
        ))}
      </div>
    </Notice>
  );
}

/** For an encounter: the suggestion, and the two fields behind a button. */
export const EncounterOpening = (props: OpeningProps): JSX.Element => (
  <>
    <AmbushNotice {...props} />
    <More label="Frontage and surprise" inUse={isSet(props.opening)}>
      <OpeningFields {...props} />
    </More>
  </>
);
