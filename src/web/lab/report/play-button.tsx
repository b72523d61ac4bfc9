import { Eye, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { parseScenario } from '../../../content/scenario.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Opener } from '../../kit/dialog-button.tsx';
import { attempt } from '../../kit/notices.tsx';
import { startFight } from '../../table/local/start.ts';
import { LineUp } from '../encounters/line-up.tsx';

interface PlayProps {
  readonly title: string;
  /** As a scenario file would give it. */
  readonly fight: object;
}

/** Takes the fight that shows a finding to the Table, to watch or to play. */
export const PlayButton = (props: PlayProps): JSX.Element => (
  <Opener icon={Swords} label="Play it">
    {(close) => <PlayDialog {...props} onClose={close} />}
  </Opener>
);

function PlayDialog({ title, fight, onClose }: PlayProps & { onClose: () => void }): JSX.Element {
  const { scenario } = parseScenario(fight, rulesets);
  const { fighters } = scenario;
  // These are the players that the report itself assumes.
  const bot = fighters.length === 2 ? 'best' : 'smart';
  const start = (taken?: string): Promise<boolean> => {
    const played = fighters.map((one) => (one.side === taken ? one : { ...one, bot }));
    return attempt(() => startFight({ ...scenario, fighters: played }));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="muted">
        This is the fight that shows it. The dice may go either way in any one fight.
      </p>
      <LineUp scenario={fight} />
      <div class="dialog-actions">
        {[...new Set(fighters.map(({ side }) => side))].map((side) => (
          <Button key={side} onClick={() => start(side)}>
            Play as {side}
          </Button>
        ))}
        <Button kind="primary" icon={Eye} onClick={() => start()}>
          Watch good bots
        </Button>
      </div>
    </Dialog>
  );
}
