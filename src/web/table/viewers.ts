import { GM } from '../../core/fighters.ts';
import type { Viewer } from '../../core/ruleset.ts';

const EVERYONE: Viewer = { role: 'player', fighters: [] };

/** Whose eyes a screen that the whole table can see is drawn for. */
export const oneScreenViewer = (showHidden: boolean): Viewer => (showHidden ? GM : EVERYONE);
