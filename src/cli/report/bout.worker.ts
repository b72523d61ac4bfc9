export { playBout as default } from '../../lab/report/bout.ts';
