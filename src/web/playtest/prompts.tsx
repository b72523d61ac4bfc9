/** Where a playtest meets the Table. The code that saves its fights is fetched on demand. */
import { Send, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../kit/button.tsx';
import { Confirmation } from '../kit/confirmation.tsx';
import { attempt, Prompt } from '../kit/notices.tsx';
import { addressOf, type Joined, playtestStore } from './joined.ts';

export const SaveFightsButton = (props: { joined: Joined; children?: string }): JSX.Element => (
  <Button
    icon={Send}
    onClick={() => attempt(async () => (await import('./save-fights.ts')).saveFights(props.joined))}
  >
    {props.children ?? 'Save my fights'}
  </Button>
);

/** For the end of a fight. */
export const SaveFightsButtons = ({ ruleset }: { ruleset: string }): JSX.Element => (
  <>
    {[...playtestStore.items.value]
      .filter(([, joined]) => joined.ruleset === ruleset)
      .map(([id, joined]) => (
        <SaveFightsButton key={id} joined={joined}>
          {`Save my fights of ${joined.name}`}
        </SaveFightsButton>
      ))}
  </>
);

function PlaytestPrompt({ id, joined }: { id: string; joined: Joined }): JSX.Element {
  const [isLeaving, setLeaving] = useState(false);
  return (
    <Prompt text={`You are playtesting ${joined.name}.`}>
      <a class="button primary" href={addressOf(id)}>
        Play it
      </a>
      <SaveFightsButton joined={joined} />
      <IconButton
        icon={X}
        label={`Leave the playtest of ${joined.name}`}
        onClick={() => setLeaving(true)}
      />
      {isLeaving && (
        <Confirmation
          title="Leave this playtest?"
          verb="Leave"
          onConfirm={() => playtestStore.remove(id)}
          onClose={() => setLeaving(false)}
        >
          The rulebook and your fights stay, but those fights can no longer be saved as one file.
        </Confirmation>
      )}
    </Prompt>
  );
}

/** For the first page. */
export const PlaytestPrompts = (): JSX.Element => (
  <>
    {[...playtestStore.items.value].map(([id, joined]) => (
      <PlaytestPrompt key={id} id={id} joined={joined} />
    ))}
  </>
);
