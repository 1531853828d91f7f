// The bonus round's clock, for those who switch it on.

import { useSignal } from '@preact/signals';
import { usePause } from '../core/hooks';
import { t } from '../core/i18n';
import { state } from '../core/route';

const SECONDS = 10;
const SECOND_MS = 1000;

/** One bonus round's time, which all its guesses share. */
export function BonusClock({ isRunning, onEnd }: { isRunning: boolean; onEnd: () => void }) {
  const left = useSignal(SECONDS);
  const isOn = !!state().clock;
  usePause(isOn && isRunning && left.value > 0 ? SECOND_MS : undefined, left.value, () => {
    if (--left.value === 0) onEnd();
  });
  return isOn ? (
    <p class="clock" role="timer">
      {t('{n} s', { n: left.value })}
    </p>
  ) : null;
}
