import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { matrixJob } from '../../lab/jobs/matrix.ts';
import { addJob } from './job-command.ts';
import { loadTerms, type TermsFlags, withTermsFlags } from './terms.ts';

export const matrixCommand = (program: Command): void =>
  addJob(program, matrixJob, withTermsFlags, async (flags: TermsFlags, { run }) => {
    if ((flags.ruleset ?? flags.rulebook ?? flags.weapons) === undefined) {
      throw new InputError('Give --ruleset blood or --ruleset stamina, or else a --rulebook.');
    }
    return run({ terms: await loadTerms(flags) });
  });
