import { config } from 'zod/v4/core';

// Zod probes for `eval` as it builds a schema, which a strict content security policy reports.
// So a page or a worker imports this first.
config({ jitless: true });
