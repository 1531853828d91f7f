// The alphabet as on-screen keys. They are one stop in the tab order, and the arrow keys move
// among them.

import clsx from 'clsx';
import type { TargetedKeyboardEvent } from 'preact';
import { type Letter, language, letterOf } from '../core/catalog';
import { t } from '../core/i18n';
import { written } from '../core/letters';
import { Pressable } from './buttons';
import type { Parent } from './cards';
import { Icon } from './icons';

export interface Look {
  /** What a screen reader says. */
  label?: string;
  /** A class, such as `hit` or `miss`. */
  mark?: string;
  /** Small print under the letter. */
  note?: string;
  /** From 0 to 1. */
  shade?: number;
  off?: boolean;
  pressed?: boolean;
  /** It makes a move, so a double tap presses it only once. */
  once?: boolean;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function Key(props: Look & Parent & { onPress: () => void; isFirst?: boolean }) {
  return (
    <Pressable
      class={clsx('key', props.mark)}
      style={{ '--shade': props.shade }}
      tabIndex={props.isFirst ? 0 : -1}
      aria-label={props.label}
      aria-pressed={props.pressed}
      off={props.off}
      once={props.once}
      onPress={props.onPress}
      // The focus stays in the field or on the board that the key types into.
      onMouseDown={(event) => event.preventDefault()}
    >
      <span class="face">{props.children}</span>
      {props.note !== undefined && <small>{props.note}</small>}
    </Pressable>
  );
}

export function BackspaceKey({ onPress }: { onPress: () => void }) {
  return (
    <Key label={t('Backspace')} mark="tool" onPress={onPress}>
      <Icon name="backspace" />
    </Key>
  );
}

/** A key for a sign that is no letter. */
export function SignKey({ sign, onPress }: { sign: string; onPress: (sign: string) => void }) {
  return (
    <Key mark={sign === ' ' ? 'tool wide' : 'tool'} onPress={() => onPress(sign)}>
      {sign === ' ' ? t('Space') : sign}
    </Key>
  );
}

interface Props extends Parent {
  label: string;
  /** `snug` keys are small only on a phone, where they take three rows. */
  size?: 'small' | 'snug' | 'large';
  look?: (letter: Letter) => Look;
  onPress: (letter: Letter) => void;
}

/** A key for each letter, and then the children. */
export function LetterKeys({ label, size, look, onPress, children }: Props) {
  return (
    <div class={clsx('keys', size)} role="toolbar" aria-label={label} onKeyDown={moveFocus}>
      {language().letters.map((letter, index) => (
        <Key {...look?.(letter)} isFirst={index === 0} onPress={() => onPress(letter)}>
          {letter.capital}
        </Key>
      ))}
      {children}
    </div>
  );
}

function moveFocus(event: TargetedKeyboardEvent<HTMLElement>) {
  const keys = [...event.currentTarget.querySelectorAll('button')];
  const at = keys.findIndex((own) => own === event.target);
  const to = event.key === 'Home' ? 0 : event.key === 'End' ? -1 : at + STEPS[event.key];
  if (Number.isNaN(to)) return;
  event.preventDefault();
  const next = keys.at(to % keys.length);
  for (const own of keys) own.tabIndex = own === next ? 0 : -1;
  next?.focus();
}

let lastFieldId = '';
addEventListener('focusin', ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches('.letters')) lastFieldId = target.id;
});

interface TypingProps {
  signs: string[];
  /** A field's name. Without it, the field of letters that was last used, or else the page's first. */
  into?: string;
}

/** Keys that type into a field. */
export function TypingKeys({ signs, into }: TypingProps) {
  const type = (sign: string) => typeInto(into ?? lastFieldId, sign);
  return (
    <LetterKeys label={t('Letters')} size="small" onPress={({ capital }) => type(capital)}>
      {signs.map((sign) => (
        <SignKey sign={sign} onPress={type} />
      ))}
      <BackspaceKey onPress={() => type('')} />
    </LetterKeys>
  );
}

/** The same, folded away until they are asked for. */
export function FoldedKeys(props: TypingProps) {
  return (
    <details>
      <summary>{t('On-screen keys')}</summary>
      <TypingKeys {...props} />
    </details>
  );
}

/** An empty `sign` is a backspace. */
function typeInto(id: string, sign: string) {
  const input = document.getElementById(id) ?? document.querySelector('input.letters');
  if (!(input instanceof HTMLInputElement)) return;
  const hasCaret = input.id === lastFieldId;
  const end = (hasCaret ? input.selectionEnd : null) ?? input.value.length;
  const start = (hasCaret ? input.selectionStart : null) ?? end;
  const before = input.value.slice(0, start);
  const from = sign || start < end ? start : before.replace(/(\[[^[\]]*\]|.)$/u, '').length;
  input.setRangeText(sign && written(sign, before), from, end, 'end');
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

/** The letter that a key of the real keyboard stands for, if any. */
export function typedLetter(event: KeyboardEvent): Letter | undefined {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  return isShortcut ? undefined : letterOf(event.key);
}
