// The alphabet as on-screen keys. They are one stop in the tab order, and the arrow keys move
// among them.

import { language } from '../core/catalog.js';
import { t } from '../core/i18n.js';
import { written } from '../core/letters.js';
import { h } from '../core/view.js';
import { pressable } from './buttons.js';
import { icon } from './icons.js';

/** @import { Letter } from '../core/catalog.js' */
/** @import { Children } from '../core/view.js' */
/**
 * @typedef {object} Look
 * @property {string} [label] What a screen reader says.
 * @property {string} [mark] A class, such as `hit` or `miss`.
 * @property {Children} [note] Small print under the letter.
 * @property {number} [shade] From 0 to 1.
 * @property {boolean} [off]
 * @property {boolean} [pressed]
 */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {Children} face @param {() => void} press @param {Look} [look] */
export function key(face, press, { label, mark, note, shade, off, pressed } = {}, isFirst = false) {
  return pressable('key', [h('span.face', face), note !== undefined && h('small', note)], press, {
    off,
    class: [mark],
    style: { '--shade': shade },
    tabindex: isFirst ? 0 : -1,
    'aria-label': label,
    'aria-pressed': pressed,
    // The focus stays in the field or on the board that the key types into.
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  });
}

/** @param {() => void} press */
export function backspaceKey(press) {
  return key(icon('backspace'), press, { label: t('Backspace'), mark: 'tool' });
}

/**
 * @param {string} label
 * @param {(letter: Letter) => void} press
 * @param {{ look?: (letter: Letter) => Look, extra?: Children, size?: 'small' | 'large' }} [options]
 */
export function letterKeys(label, press, { look, extra, size } = {}) {
  const keys = language().letters.map((letter, index) =>
    key(letter.capital, () => press(letter), look?.(letter), index === 0),
  );
  const props = { role: 'toolbar', 'aria-label': label, class: [size], onkeydown: moveFocus };
  return h('div.keys', props, keys, extra);
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const keys = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll('button')];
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

/**
 * Keys that type into the field of letters that was last used, or else the page's first.
 *
 * @param {string[]} [symbols] Keys beside the letters.
 */
export function typingKeys(symbols = []) {
  const extra = [
    symbols.map((symbol) =>
      key(symbol.trim() || t('Space'), () => type(symbol), {
        mark: symbol.trim() ? 'tool' : 'tool wide',
      }),
    ),
    backspaceKey(() => type('')),
  ];
  return letterKeys(t('Letters'), (letter) => type(letter.capital), {
    extra,
    size: 'small',
  });
}

/** @param {string} sign Empty for a backspace. */
function type(sign) {
  const input = document.getElementById(lastFieldId) ?? document.querySelector('input.letters');
  if (!(input instanceof HTMLInputElement)) return;
  const hasCaret = input.id === lastFieldId;
  const end = (hasCaret ? input.selectionEnd : null) ?? input.value.length;
  const start = (hasCaret ? input.selectionStart : null) ?? end;
  const before = input.value.slice(0, start);
  const from = sign || start < end ? start : before.replace(/(\[[^[\]]*\]|.)$/u, '').length;
  input.setRangeText(sign && written(sign, before), from, end, 'end');
  input.dispatchEvent(new Event('input'));
}

/** The letter that a key of the real keyboard stands for, if any. @param {KeyboardEvent} event */
export function typedLetter(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  const isTyped = (/** @type {Letter} */ { letter, capital }) =>
    [letter, capital].includes(event.key);
  return isShortcut ? undefined : language().letters.find(isTyped);
}
