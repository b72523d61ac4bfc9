import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import * as z from 'zod';
import { TARGETINGS } from '../../../combat/smart/targetings.ts';
import type { Sampling } from '../../../lab/workbench/jobs.ts';
import { Button } from '../../kit/button.tsx';
import { SelectField } from '../../kit/fields.tsx';
import { addressSetting } from '../address-settings.ts';

const SIZES = ['2000', '10000', '100000'] as const;
const aimShape = z.enum(['judge', ...TARGETINGS]);

/** How bots play an encounter, which every card on its screen shares, and the controls for that. */
export function samplingInAddress(): {
  sampling: Sampling & { fights: number };
  controls: JSX.Element;
} {
  const [fights, setFights] = addressSetting('fights', z.enum(SIZES), '2000');
  const [aim, setAim] = addressSetting('targeting', aimShape, 'judge');
  const [seed, setSeed] = addressSetting('seed', z.int().min(0), 0);
  const controls = (
    <div class="controls">
      <SelectField
        label="Fights"
        value={fights}
        choices={SIZES.map((size) => ({ value: size, label: Number(size).toLocaleString('en') }))}
        onChange={setFights}
      />
      <SelectField
        label="The bots attack"
        value={aim}
        choices={[
          { value: 'judge', label: 'Whom they judge best' },
          { value: 'focus', label: 'One foe together' },
          { value: 'spread', label: 'Different foes' },
          { value: 'retaliate', label: 'Whoever attacked them' },
          { value: 'random', label: 'Any foe, at random' },
        ]}
        onChange={setAim}
      />
      <Button icon={Dices} onClick={() => setSeed(seed + 1)}>
        Roll again
      </Button>
    </div>
  );
  const targeting = aim === 'judge' ? undefined : aim;
  return { sampling: { fights: Number(fights), targeting, seed }, controls };
}
