import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import * as z from 'zod';
import type { Targeting } from '../../../combat/smart/targetings.ts';
import type { Sampling } from '../../../lab/workbench/jobs.ts';
import { Button } from '../../kit/button.tsx';
import { SelectField } from '../../kit/fields.tsx';
import { addressSetting, choiceSetting } from '../address-settings.ts';

const SIZES = { '2000': '2,000', '10000': '10,000', '100000': '100,000' };
const AIMS: Readonly<Record<Targeting, string>> = {
  judge: 'Whom they judge best',
  focus: 'One foe together',
  spread: 'Different foes',
  retaliate: 'Whoever attacked them',
  random: 'Any foe, at random',
};

/** How bots play an encounter, which every card on its screen shares, and the controls for that. */
export function samplingInAddress(): {
  sampling: Sampling & { fights: number };
  controls: JSX.Element;
} {
  const fights = choiceSetting('fights', SIZES);
  const aim = choiceSetting('targeting', AIMS);
  const [seed, setSeed] = addressSetting('seed', z.int().min(0), 0);
  const controls = (
    <div class="controls">
      <SelectField label="Fights" {...fights} />
      <SelectField label="The bots attack" {...aim} />
      <Button icon={Dices} onClick={() => setSeed(seed + 1)}>
        Roll again
      </Button>
    </div>
  );
  const targeting = aim.value === 'judge' ? undefined : aim.value;
  return { sampling: { fights: Number(fights.value), targeting, seed }, controls };
}
