import '../shell/no-eval.ts';
import { serveJobs } from '../jobs/serve.ts';
import { bestiaryJobs } from './jobs.ts';

serveJobs(bestiaryJobs);
