import './coach.css';

export { DuelReview } from './duel-review.tsx';
export { OptionAdvice } from './option-advice.tsx';
export { CoachPanel } from './panel.tsx';
