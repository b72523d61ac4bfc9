import type { StaminaScenario } from './schema.ts';
import type { StaminaEvent, StaminaPick, StaminaState } from './state.ts';
import type { StaminaView } from './view.ts';

export interface StaminaGame {
  readonly scenario: StaminaScenario;
  readonly state: StaminaState;
  readonly pick: StaminaPick;
  readonly event: StaminaEvent;
  readonly view: StaminaView;
}
