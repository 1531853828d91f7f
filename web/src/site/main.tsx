// Starts the app as a static site, with the engine in this browser.

import { render } from 'preact';
import { start } from '../shell/start';
import { ESSENTIALS } from '../wasm/downloads';
import { Banner } from './banner';
import { DevicePage } from './device';
import { downloads, workerEngine } from './door';
import { install } from './trouble';
import './site.css';

render(<Banner />, document.body.appendChild(document.createElement('div')));
void install();
await start({ engine: workerEngine, device: DevicePage });
// Whatever fails here is fetched when it is needed, and reported then.
downloads.keep(ESSENTIALS).catch(() => {});
