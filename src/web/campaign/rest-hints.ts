import type { Rest } from '../../campaign/campaign.ts';

export const REST_HINTS: Readonly<Record<Rest, string>> = {
  partial: 'Each regains half of their maximum HP, and whatever refills at any rest.',
  full: 'All HP, uses and ammunition come back, and every condition ends. What is used up for good, such as an item, stays gone.',
};
