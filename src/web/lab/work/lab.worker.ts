import '../../shell/no-eval.ts';
import { serveJobs } from '../../jobs/serve.ts';
import { jobs, scores } from './jobs.ts';

self.onmessage = (first) => {
  scores.join(first);
  serveJobs(jobs);
};
