import { Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Ruleset } from '../../core/ruleset.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Notice } from '../kit/notices.tsx';
import { titleOf } from '../table/captions.ts';
import type { Draft } from './draft.ts';
import { discardDraft, replaceDraft, shelfOf } from './saved-drafts.ts';

/** The way back to each draft that a ready fight or a file has replaced. */
export function EarlierDrafts({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const [doomed, setDoomed] = useState<Draft | null>(null);
  const discard = (draft: Draft): void => {
    discardDraft(ruleset, draft);
    setDoomed(null);
  };
  return (
    <>
      {shelfOf(ruleset).setAside.map((draft, place) => (
        <Notice key={place}>
          <div class="row apart">
            <span>Your draft is set aside: {titleOf(draft.fighters)}.</span>
            <div class="row">
              <Button icon={Undo2} onClick={() => replaceDraft(ruleset, draft)}>
                Bring it back
              </Button>
              <IconButton
                icon={Trash2}
                label={`Delete ${titleOf(draft.fighters)}`}
                onClick={() => setDoomed(draft)}
              />
            </div>
          </div>
        </Notice>
      ))}
      {doomed && (
        <Dialog title="Delete this draft?" onClose={() => setDoomed(null)}>
          <p>{titleOf(doomed.fighters)} will be gone from this browser for good.</p>
          <div class="dialog-actions">
            <Button onClick={() => setDoomed(null)}>Keep it</Button>
            <Button kind="danger" onClick={() => discard(doomed)}>
              Delete
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
