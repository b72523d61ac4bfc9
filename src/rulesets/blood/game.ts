import type { BloodScenario } from './schema.ts';
import type { BloodEvent, BloodPick, BloodState } from './state.ts';
import type { BloodView } from './view.ts';

export interface BloodGame {
  readonly scenario: BloodScenario;
  readonly state: BloodState;
  readonly pick: BloodPick;
  readonly event: BloodEvent;
  readonly view: BloodView;
}
