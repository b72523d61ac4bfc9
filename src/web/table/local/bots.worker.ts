import '../../shell/no-eval.ts';
import { serveJobs } from '../../jobs/serve.ts';
import { botJobs } from './bot-jobs.ts';

serveJobs(botJobs);
