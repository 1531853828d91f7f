// What differs between the places where the app runs.

import type { FunctionComponent } from 'preact';
import type { Engine } from '../engine/engine';

export interface Host {
  engine: Engine;
  /** A page for what is kept on this device, if the app has no command line beside it. */
  device?: FunctionComponent;
}

export const DEVICE_PATH = 'device';

/** `start` fills it before anything is drawn. */
export const host = {} as Host;
