import { ChevronsRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fallenIn, outcomeOf } from '../../campaign/result.ts';
import { secureRandom } from '../../core/random.ts';
import type { Match } from '../../match/match.ts';
import { parseRecord } from '../../match/record.ts';
import { rulesets } from '../../rulesets/index.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import type { TableSession } from '../table/session.ts';
import type { CampaignProps } from './changes.ts';
import { useFates } from './fates.tsx';

/** Takes a fight's result, with those of the fallen who are `dead`. */
export type Finish = (match: Match, dead: string[]) => Promise<void>;

interface Question {
  readonly match: Match;
  readonly fallen: readonly string[];
  readonly hasWon: boolean;
}

/** If any of the party are down, it first asks what has become of them. */
export function ResultButton(
  props: CampaignProps & { session: TableSession; finish: Finish },
): JSX.Element {
  const { campaign, session, finish } = props;
  const [question, setQuestion] = useState<Question | null>(null);
  const begin = async (): Promise<void> => {
    const match = parseRecord(await session.record(), rulesets, secureRandom(crypto));
    const fallen = fallenIn(campaign, match);
    if (fallen.length === 0) return finish(match, []);
    setQuestion({ match, fallen, hasWon: outcomeOf(match, campaign.side) === 'won' });
  };
  return (
    <>
      <Button kind="primary" icon={ChevronsRight} onClick={() => attempt(begin)}>
        Back to the campaign
      </Button>
      {question && <FatesDialog {...question} finish={finish} onClose={() => setQuestion(null)} />}
    </>
  );
}

function FatesDialog(props: Question & { finish: Finish; onClose: () => void }): JSX.Element {
  const { questions, dead } = useFates(props.fallen, props.hasWon);
  return (
    <Dialog title="What of the fallen?" onClose={props.onClose}>
      {questions}
      <div class="dialog-actions">
        <Button
          kind="primary"
          disabled={!dead}
          onClick={() => dead && attempt(() => props.finish(props.match, dead))}
        >
          Take the result
        </Button>
      </div>
    </Dialog>
  );
}
