import '../shell/no-eval.ts';
import { serveJobs } from '../jobs/serve.ts';
import { campaignJobs } from './jobs.ts';

serveJobs(campaignJobs);
