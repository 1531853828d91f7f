// Labelled fields. Unless it is given a value, each shows and changes the field of the page's state
// that has its name.

import { language } from '../core/catalog.js';
import { t } from '../core/i18n.js';
import { state, update } from '../core/route.js';
import { h } from '../core/view.js';
import { problem } from './notes.js';

/** @import { Children, Props } from '../core/view.js' */
/**
 * @typedef {object} Options
 * @property {string} [value]
 * @property {(value: string) => void} [set]
 * @property {string} [hint]
 * @property {string} [error]
 */
/** @typedef {[value: string, label: string][]} Choices */

/**
 * Finds the field that each error is about. The server starts a message with that field's name.
 *
 * @param {string | undefined} message
 * @param {string[]} names The first also takes any error that names none of them.
 * @returns {Record<string, string | undefined>}
 */
export function blame(message, names) {
  const name = names.find((name) => new RegExp(`^${name}\\b`).test(message ?? '')) ?? names[0];
  return { [name]: message?.replace(`${name}: `, '') };
}

/**
 * @param {string} name @param {string} label @param {Options} options
 * @param {(props: Props) => Children} control
 */
function field(name, label, { hint, error }, control) {
  const described = [hint && `${name}-hint`, error && `${name}-error`].filter(Boolean).join(' ');
  return h(
    'div.field',
    h('label', { for: name }, label),
    control({ id: name, 'aria-describedby': described || undefined, 'aria-invalid': !!error }),
    problem(error, `${name}-error`),
    hint && h('p.hint', { id: `${name}-hint` }, hint),
  );
}

/** @param {(value: string) => void} set */
function fromEvent(set) {
  return (/** @type {{ target: HTMLInputElement }} */ event) => set(event.target.value);
}

/**
 * @param {string} name @param {string} label
 * @param {Options & Props} [options] Any others are the input's own.
 */
export function textField(name, label, { value, set, hint, error, ...props } = {}) {
  return field(name, label, { hint, error }, (common) =>
    h('input', {
      ...common,
      type: 'text',
      autocomplete: 'off',
      autocapitalize: 'none',
      spellcheck: 'false',
      value: value ?? state()[name] ?? '',
      oninput: fromEvent(set ?? ((text) => update({ [name]: text }, name))),
      ...props,
    }),
  );
}

/**
 * A field for a game's letters, into which the on-screen keys type.
 *
 * @param {string} name @param {string} label @param {Options & Props} [options]
 */
export function lettersField(name, label, options) {
  return textField(name, label, { class: ['letters'], lang: language().language, ...options });
}

/** @param {string} name @param {string} label @param {Options & Props} [options] */
export function numberField(name, label, { error, ...options } = {}) {
  // The server refuses these in the words of Rust's types.
  const isMistyped =
    error && (!isWholeNumber(state()[name] ?? '0') || /expected u(size|\d)/.test(error));
  const told = isMistyped ? t('Type a whole number.') : error;
  return textField(name, label, { inputmode: 'numeric', error: told, ...options });
}

/** @param {string} text */
export function isWholeNumber(text) {
  return /^[-+]?\d+$/.test(text.trim());
}

/** @param {string} name @param {string} label @param {Choices} choices @param {Options} [options] */
export function selectField(name, label, choices, options = {}) {
  const value = options.value ?? state()[name] ?? choices[0][0];
  // A link may hold a value that this server lacks, and its error should not be a riddle.
  const listed = choices.some(([own]) => own === value) ? choices : [...choices, [value, value]];
  const onchange = fromEvent(options.set ?? ((chosen) => update({ [name]: chosen })));
  return field(name, label, options, (common) =>
    h(
      'select',
      { ...common, value, onchange },
      listed.map(([own, text]) => h('option', { value: own }, text)),
    ),
  );
}

/**
 * A choice among things that the user has stored, if there are any.
 *
 * @param {string} name @param {string} label @param {string[]} stored
 * @param {{ none: string, error?: string }} options `none` is what to call the default.
 */
export function storedField(name, label, stored, { none, error }) {
  /** @type {Choices} */
  const choices = stored.map((own) => [own, own]);
  // A link may name what this server lacks, and there must be a way back from that.
  const isNeeded = stored.length > 0 || !!state()[name];
  return isNeeded && selectField(name, label, [['', none], ...choices], { error });
}

/**
 * A few choices side by side, as radio buttons.
 *
 * @param {string} name @param {string} label @param {Choices} choices @param {Options} [options]
 */
export function segmentedField(name, label, choices, options = {}) {
  const chosen = options.value ?? state()[name] ?? choices[0][0];
  const set = options.set ?? ((value) => update({ [name]: value }));
  const choice = (/** @type {Choices[number]} */ [value, text]) =>
    h(
      'label',
      h('input', { type: 'radio', name, checked: value === chosen, onchange: () => set(value) }),
      h('span', text),
    );
  return h(
    'fieldset.field',
    h('legend', label),
    h('div.segmented', choices.map(choice)),
    options.hint && h('p.hint', options.hint),
  );
}

/**
 * @param {string} name @param {string} label
 * @param {{ value?: boolean, set?: (isOn: boolean) => void }} [options]
 */
export function switchField(name, label, { value = !!state()[name], set } = {}) {
  const onchange = () => (set ? set(!value) : update({ [name]: !value }));
  const input = h('input', {
    id: name,
    type: 'checkbox',
    role: 'switch',
    checked: value,
    onchange,
  });
  return h('label.switch', input, label);
}
