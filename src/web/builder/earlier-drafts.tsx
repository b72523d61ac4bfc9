import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Ruleset } from '../../core/ruleset.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notices.tsx';
import { DeleteButton } from '../lab/parts/delete-button.tsx';
import { titleOf } from '../table/captions.ts';
import { discardDraft, replaceDraft, shelfOf } from './saved-drafts.ts';

/** The way back to each draft that a ready fight or a file has replaced. */
export const EarlierDrafts = ({ ruleset }: { ruleset: Ruleset }): JSX.Element[] =>
  shelfOf(ruleset).setAside.map((draft, place) => (
    <Notice key={place}>
      <div class="row apart">
        <span>Your draft is set aside: {titleOf(draft.fighters)}.</span>
        <div class="row">
          <Button icon={Undo2} onClick={() => replaceDraft(ruleset, draft)}>
            Bring it back
          </Button>
          <DeleteButton
            what="this draft"
            loss={`${titleOf(draft.fighters)} will be gone from this browser for good.`}
            onDelete={() => discardDraft(ruleset, draft)}
          />
        </div>
      </div>
    </Notice>
  ));
