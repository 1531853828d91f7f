// The choice of language and lexicon, which every page has.

import { catalog, language, languageName, source } from '../core/catalog';
import { DEVICE_PATH, host } from '../core/host';
import { locale, plural, t } from '../core/i18n';
import { prefer, preference } from '../core/preferences';
import { type Changes, type State, link, path, reset, state } from '../core/route';
import { type Choices, SelectField, SwitchField } from '../ui/fields';
import { Icon } from '../ui/icons';
import { Warnings } from '../ui/notes';

/** The words that a page starts with: those last chosen, if the engine still has them. */
export function preferredSource(target: string): State {
  const { languages } = catalog.words;
  const wishes = [preference('language'), locale.value, languages[0].language];
  const code = wishes.find((wish) => languages.some((own) => own.language === wish));
  const wish = sharesLexicon(target) ? preference('lexicon') : undefined;
  const lexicon = lexiconsOf(code).find(({ name }) => name === wish)?.name;
  const family = preference('family');
  return { language: code, ...(lexicon && { lexicon }), ...(family && { family }) };
}

/** On Wheel's pages a list takes the place of the phrase model, so it is chosen there apart. */
function sharesLexicon(target: string): boolean {
  return !target.startsWith('wheel');
}

export function SourcePicker({ isStudy }: { isStudy: boolean }) {
  const lexicons = lexiconsOf(language().language);
  const choices: Choices = lexicons.map(({ name, total }) => [
    name,
    `${name} (${plural(total, '{n} word', '{n} words')})`,
  ]);
  const inUse = lexicons.find(({ name }) => name === state().lexicon) ?? language();
  const isFamilyUsual = !isStudy && inUse.family;
  return (
    <>
      <button
        class="button source"
        type="button"
        popovertarget="source"
        title={t('Language and lexicon')}
      >
        <Icon name="book" />
        <span>{state().lexicon ?? languageName()}</span>
      </button>
      <div
        class="popover"
        id="source"
        popover="auto"
        role="group"
        aria-label={t('Language and lexicon')}
      >
        <SelectField
          name="language"
          label={t('Language of the words')}
          choices={catalog.words.languages.map((own) => [own.language, languageName(own.language)])}
          value={state().language ?? language().language}
          // A board in one alphabet means nothing in another.
          set={(code) => choose({ language: code, family: state().family })}
        />
        <SelectField
          name="lexicon"
          label={t('Lexicon')}
          choices={[['', t('The usual one for this game')], ...choices]}
          set={(lexicon) => chooseForSameBoard({ lexicon })}
          hint={
            host.device ? (
              <a href={link(DEVICE_PATH)}>{t('Add your own')}</a>
            ) : (
              t('Add your own with “wordwright lexicon add”.')
            )
          }
        />
        <Warnings of={catalog.words} />
        <SwitchField
          name="family"
          label={t('Leave out offensive words')}
          value={source().family ?? isFamilyUsual}
          // Only a choice against the default is kept, so that another list gets its own default.
          set={(isOn) => chooseForSameBoard({ family: isOn === isFamilyUsual ? undefined : isOn })}
        />
      </div>
    </>
  );
}

function lexiconsOf(code: string | undefined) {
  return catalog.words.lexicons.filter((lexicon) => lexicon.language === code);
}

/** A game cannot be replayed with other words, so it ends. */
function chooseForSameBoard(changes: Changes) {
  choose({ ...state(), seed: undefined, moves: undefined, seen: undefined, ...changes });
}

function choose(fields: Changes) {
  reset(fields);
  prefer('language', state().language);
  prefer('family', state().family);
  if (sharesLexicon(path.value)) prefer('lexicon', state().lexicon);
}
