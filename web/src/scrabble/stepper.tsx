// The buttons and the keys that step through a game's moves.

import { usePageKeys } from '../core/hooks';
import { t } from '../core/i18n';
import { IconButton } from '../ui/buttons';
import type { Parent } from '../ui/cards';

interface Props extends Parent {
  /** From 1. */
  number: number;
  total: number;
  goTo: (number: number) => void;
}

/** The children stand between the buttons. */
export function Stepper({ number, total, goTo, children }: Props) {
  const [isFirst, isLast] = [number === 1, number === total];
  usePageKeys(({ key, defaultPrevented }) => {
    if (defaultPrevented) return;
    if (key === 'ArrowLeft' && !isFirst) goTo(number - 1);
    if (key === 'ArrowRight' && !isLast) goTo(number + 1);
  });
  return (
    <div class="stepper">
      <IconButton icon="first" label={t('First move')} off={isFirst} onPress={() => goTo(1)} />
      <IconButton
        icon="previous"
        label={t('Previous move')}
        off={isFirst}
        onPress={() => goTo(number - 1)}
      />
      <div>{children}</div>
      <IconButton
        icon="next"
        label={t('Next move')}
        off={isLast}
        onPress={() => goTo(number + 1)}
      />
      <IconButton icon="last" label={t('Last move')} off={isLast} onPress={() => goTo(total)} />
    </div>
  );
}
