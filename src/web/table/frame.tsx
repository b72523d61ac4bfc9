import './frame.css';
import type { ComponentChildren, JSX } from 'preact';
import type { View } from '../../core/ruleset.ts';
import { Emblem } from '../kit/emblem.tsx';
import type { TableSnapshot } from './session.ts';
import { roundOf } from './skins.ts';

interface FrameProps {
  readonly fight: View;
  readonly audience: TableSnapshot['role'];
  readonly tools: ComponentChildren;
  readonly log: ComponentChildren;
  readonly dock: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The layout of a fight: it fills the screen, and the dock never scrolls away from the thumb. */
export const Frame = ({ fight, audience, tools, log, dock, children }: FrameProps): JSX.Element => (
  <div class="fight" data-ruleset={fight.ruleset} data-audience={audience}>
    <div class="fight-bar">
      <a class="button icon quiet" href="#/" aria-label="Quillon, first page">
        <Emblem />
      </a>
      <h1>
        <span class="eyebrow">{fight.ruleset}</span> {roundOf(fight)}
      </h1>
      {tools}
    </div>
    <div class="fight-body">
      <div class="fight-field">{children}</div>
      {log}
    </div>
    {dock}
  </div>
);
