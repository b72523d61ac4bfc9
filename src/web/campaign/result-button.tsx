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
import { Fates } from './fates.tsx';

/** Takes a fight's result, with those of the fallen who are `dead`. */
export type Finish = (match: Match, dead: string[]) => Promise<void>;

interface Question {
  readonly match: Match;
  readonly fallen: readonly string[];
  /** Whether the fallen lie where the foes still stand. */
  readonly areLeft: boolean;
}

/** If any of the party are down, it first asks what has become of them. */
export function ResultButton(
  props: CampaignProps & { session: TableSession; finish: Finish },
): JSX.Element {
  const { campaign, session, finish } = props;
  const [question, setQuestion] = useState<Question | null>(null);
  const [dead, setDead] = useState<string[]>([]);
  const begin = async (): Promise<void> => {
    const match = parseRecord(await session.record(), rulesets, secureRandom(crypto));
    const fallen = fallenIn(campaign, match);
    if (fallen.length === 0) return finish(match, []);
    const areLeft = ['lost', 'retreated'].includes(outcomeOf(match, campaign.side));
    setDead(areLeft ? fallen : []);
    setQuestion({ match, fallen, areLeft });
  };
  return (
    <>
      <Button kind="primary" icon={ChevronsRight} onClick={() => attempt(begin)}>
        Back to the campaign
      </Button>
      {question && (
        <Dialog title="What of the fallen?" onClose={() => setQuestion(null)}>
          {question.areLeft && <p>They were left among the foes.</p>}
          <Fates fallen={question.fallen} dead={dead} onChange={setDead} />
          <div class="dialog-actions">
            <Button kind="primary" onClick={() => attempt(() => finish(question.match, dead))}>
              Take the result
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
