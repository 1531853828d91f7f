// The choice of language and lexicon, which every page has.

import { catalog, language, source } from '../core/catalog.js';
import { locale, plural, t } from '../core/i18n.js';
import { prefer, preference } from '../core/preferences.js';
import { reset, state } from '../core/route.js';
import { h } from '../core/view.js';
import { selectField, switchField } from '../ui/fields.js';
import { icon } from '../ui/icons.js';
import { warnings } from '../ui/notes.js';

/** The words that a page starts with: those last chosen, if the server still has them. */
export function preferredSource() {
  const wishes = [preference('language'), locale(), catalog.languages[0].language];
  const code = wishes.find((wish) => catalog.languages.some((own) => own.language === wish));
  const lexicon = lexiconsOf(code).find(({ name }) => name === preference('lexicon'))?.name;
  return {
    language: code,
    ...(lexicon && { lexicon }),
    ...(preference('family') && { family: 'true' }),
  };
}

export function sourcePicker() {
  /** @type {import('../ui/fields.js').Choices} */
  const lexicons = lexiconsOf(language().language).map(({ name, total }) => [
    name,
    `${name} (${plural(total, '{n} word', '{n} words')})`,
  ]);
  return [
    h(
      'button.button.source',
      { type: 'button', popovertarget: 'source', title: t('Language and lexicon') },
      icon('book'),
      h('span', state().lexicon ?? nameOf(language())),
    ),
    h(
      'div.popover',
      { id: 'source', popover: 'auto', role: 'group', 'aria-label': t('Language and lexicon') },
      selectField(
        'language',
        t('Language of the words'),
        catalog.languages.map((own) => [own.language, nameOf(own)]),
        {
          value: state().language ?? language().language,
          // A board in one alphabet means nothing in another.
          set: (code) => choose({ language: code, family: state().family }),
        },
      ),
      selectField('lexicon', t('Lexicon'), [['', t('The usual one for this game')], ...lexicons], {
        set: (lexicon) => chooseForSameBoard({ lexicon }),
        hint: t('Add your own with “wordwright lexicon add”.'),
      }),
      warnings(catalog),
      switchField('family', t('Leave out offensive words'), {
        set: (family) => chooseForSameBoard({ family }),
      }),
    ),
  ];
}

/** @param {string | undefined} code */
function lexiconsOf(code) {
  return catalog.lexicons.filter((lexicon) => lexicon.language === code);
}

/** @param {import('../core/catalog.js').Language} own */
function nameOf(own) {
  return own.language === 'en' ? t('English') : own.language === 'tr' ? t('Turkish') : own.name;
}

/** A game cannot be replayed with other words, so it ends. @param {import('../core/route.js').Changes} changes */
function chooseForSameBoard(changes) {
  choose({ ...state(), seed: undefined, moves: undefined, ...changes });
}

/** @param {import('../core/route.js').Changes} fields */
function choose(fields) {
  reset(fields);
  const { language = '', lexicon = '', family } = source();
  prefer('language', language);
  prefer('lexicon', lexicon);
  prefer('family', family ? 'true' : '');
}
