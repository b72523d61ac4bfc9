import { ChartLine, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Abilities } from '../../../core/ability.ts';
import { capitalized } from '../../../core/wording.ts';
import type { AbilityTuning, WorthJob } from '../../../lab/abilities/jobs.ts';
import { gainInWords } from '../../../lab/abilities/words.ts';
import { rulesIn, sweepAbilityJob, tuneAbilityJob } from '../../../lab/jobs/ability-numbers.ts';
import { Button } from '../../kit/button.tsx';
import { Notice } from '../../kit/notices.tsx';
import { JobCard } from '../work/job-card.tsx';

type Apply = (changed: Abilities) => void;

/** Tuning an ability's numbers, and sweeping one of them. */
export const NumberCards = ({
  subject,
  onApply,
}: {
  subject: WorthJob;
  onApply: Apply;
}): JSX.Element => (
  <div class="abreast">
    <JobCard
      job={tuneAbilityJob}
      subject={subject}
      title="Tune it"
      lead="Changes of its numbers that bring it to a worth."
      button={{ label: 'Tune', icon: WandSparkles }}
      offer={(tuning) => <Answers tuning={tuning} onApply={onApply} />}
    />
    <JobCard
      job={sweepAbilityJob}
      subject={subject}
      title="Sweep a number"
      lead="Its worth at each value, such as 1 to 6."
      button={{ label: 'Sweep', icon: ChartLine }}
    />
  </div>
);

const Answers = ({ tuning, onApply }: { tuning: AbilityTuning; onApply: Apply }): JSX.Element => (
  <>
    <Notice tone={tuning.reached ? 'info' : 'warning'}>{tuning.message}</Notice>
    <ol class="table-list ability-list">
      {tuning.answers.map((answer, index) => (
        <li key={index}>
          <p>
            <strong>{gainInWords(answer)}</strong> {capitalized(answer.summary)}
            {rulesIn(answer).map((rules) => (
              <span key={rules} class="hint">
                {rules}
              </span>
            ))}
          </p>
          <Button
            aria-label={`Apply answer ${index + 1}`}
            onClick={() => onApply(answer.abilities)}
          >
            Apply
          </Button>
        </li>
      ))}
    </ol>
  </>
);
