import '../shell/no-eval.ts';
import { serveJobs } from '../jobs/serve.ts';
import { coachJobs } from './jobs.ts';

serveJobs(coachJobs);
