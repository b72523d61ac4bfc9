import './stage.css';
import type { JSX } from 'preact';
import type { LogEntry } from '../../../match/log.ts';
import { skinOf } from '../skins.ts';
import type { RosterProps } from './fighter-card.tsx';
import { LatestCheck } from './latest-check.tsx';
import { HouseRules, LatestRules } from './latest-rules.tsx';
import { Roster } from './roster.tsx';

/** The fight at a glance: who acts when, what has just happened, and how everyone stands. */
export function Board(
  props: Omit<RosterProps, 'skin'> & { readonly log: readonly LogEntry[] },
): JSX.Element {
  const { view, log } = props;
  const skin = skinOf(view.fight);
  return (
    <>
      {view.result === null && <skin.Track view={view} />}
      <skin.Stage fight={view.fight} log={log} />
      <LatestRules fight={view.fight} log={log} />
      <LatestCheck log={log} />
      <Roster {...props} skin={skin} />
      <HouseRules fight={view.fight} />
    </>
  );
}
