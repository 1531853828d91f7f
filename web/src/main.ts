// The app as `wordwright serve` gives it.

import { httpEngine } from './engine/http';
import { start } from './shell/start';

start({ engine: httpEngine });
