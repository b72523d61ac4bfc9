/** Commands as their users meet them, with start-up, and with what `smart` must first learn. */
import { reportCommand } from './command.ts';

// A command that does little is mostly start-up, so it shows what is loaded for nothing.
reportCommand('check scenarios/blood-ambush.yaml', 9);
reportCommand('simulate scenarios/blood-barrow.yaml --fights 10000 --workers 1');
reportCommand('simulate bench/stamina-party.yaml --fights 5000 --workers 1');
reportCommand('matrix --ruleset blood');
reportCommand('matrix --ruleset stamina');
reportCommand('tune Shortbow --ruleset blood');
