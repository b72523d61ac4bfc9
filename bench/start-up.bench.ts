/** A command that does little is mostly start-up, so it shows what is loaded for nothing. */
import { againstRelease, wholeCommand } from './release.ts';

await againstRelease({
  name: 'quillon check, as a whole process',
  time: wholeCommand('check', 'scenarios/blood-ambush.yaml'),
  atMost: 0.5,
  turns: 15,
});
