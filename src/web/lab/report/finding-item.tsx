import type { ComponentChildren, JSX } from 'preact';
import type { RulesetId } from '../../../content/tables/armory.ts';
import { capitalized } from '../../../core/wording.ts';
import type { Finding } from '../../../lab/report/findings.ts';
import { methodOf } from '../../../lab/report/words.ts';
import { labAddress } from '../addresses.ts';
import type { Workspace } from '../workspace.ts';
import { PlayButton } from './play-button.tsx';

function linkTo(ruleset: RulesetId, finding: Finding): { label: string; href: string } {
  const { showing, headline, about, fight } = finding;
  if (!('name' in showing)) {
    const query = { title: headline, about: JSON.stringify(about), fight: JSON.stringify(fight) };
    return {
      label: 'Study the fight',
      href: labAddress(ruleset, 'finding', Object.entries(query)),
    };
  }
  const { name, screen } = showing;
  const query = { name, ...(showing.screen === 'class' && { level: String(showing.level) }) };
  return { label: `Open ${name}`, href: labAddress(ruleset, screen, Object.entries(query)) };
}

/** A finding or a note, with the ways to see it for oneself. */
export function FindingItem(props: {
  workspace: Workspace;
  finding: Finding;
  children?: ComponentChildren;
}): JSX.Element {
  const { workspace, finding } = props;
  const { headline, text, grave } = finding;
  const { label, href } = linkTo(workspace.ruleset, finding);
  return (
    <li class={grave ? 'finding grave' : 'finding'} aria-label={headline}>
      <p class="finding-text">
        <strong>{headline}</strong>
        {text.slice(headline.length)}
      </p>
      <p class="row finding-marks">
        {grave && <span class="chip grave">Grave</span>}
        <span class="chip">{capitalized(methodOf(finding))}</span>
      </p>
      <div class="row finding-ways">
        <a class="button" href={href}>
          {label}
        </a>
        <PlayButton title={headline} fight={finding.fight} />
      </div>
      {props.children}
    </li>
  );
}
