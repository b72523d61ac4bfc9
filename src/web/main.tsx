import './shell/no-eval.ts';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/surfaces.css';
import { render } from 'preact';
import { App } from './shell/app.tsx';
import { ignoreDoubleTaps } from './shell/double-taps.ts';
import { keepForOffline } from './shell/offline.ts';
import { explainFailedLoads } from './shell/upgrades.ts';

ignoreDoubleTaps();
explainFailedLoads();
render(<App />, document.getElementById('app') ?? document.body);
if (import.meta.env.PROD) keepForOffline();
