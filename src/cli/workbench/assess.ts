import type { Command } from 'commander';
import { assessJob, rankingChart } from '../../lab/jobs/assess.ts';
import { assessClassesJob, classRankingChart } from '../../lab/jobs/classes.ts';
import { careersAt } from '../../lab/workbench/classes/careers.ts';
import { type ChartFlags, saveCharts } from '../chart-files.ts';
import { isClass, refuseEncounter } from './classes.ts';
import { addJob, answerTo, runJob, show } from './job-command.ts';
import { loadTrial, type TermsFlags, withYardstickFlags, type YardstickFlags } from './terms.ts';

type Flags = TermsFlags & YardstickFlags & ChartFlags;

/** It assesses weapons, or classes, or both in one answer. */
export const assessCommand = (program: Command): void =>
  addJob(program, assessJob, withYardstickFlags, async (flags: Flags, { args, run }) => {
    const { terms, yardstick, own } = await loadTrial(flags, args);
    const classes = args.filter((name) => isClass(name, terms));
    if (classes.length > 0) refuseEncounter(flags);
    const weapons = args.length === 0 ? own : args.filter((name) => !classes.includes(name));
    const ranksAll =
      args.length === 0 && yardstick.kind === 'duels' && careersAt(1, terms).length > 1;
    if (classes.length === 0 && !ranksAll) return run({ terms, weapons, yardstick });
    const question = { terms, classes, opponents: flags.against };
    if (weapons.length === 0 && !ranksAll) return runJob(assessClassesJob, question, flags);

    const ofWeapons = await answerTo(assessJob, { terms, weapons, yardstick }, flags);
    const ofClasses = await answerTo(assessClassesJob, question, flags);
    const text = [...assessJob.text(ofWeapons), ...assessClassesJob.text(ofClasses)];
    show({ ...ofWeapons, classes: ofClasses }, text, flags);
    return saveCharts(flags, () => [rankingChart(ofWeapons), classRankingChart(ofClasses)]);
  });
