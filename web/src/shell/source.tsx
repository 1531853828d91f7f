// The choice of language and lexicon, which every page has.

import { catalog, language, languageName, source } from '../core/catalog';
import { DEVICE_PATH, host } from '../core/host';
import { plural, t } from '../core/i18n';
import { type Changes, link, state } from '../core/route';
import { NO_GAME, chooseWords, defaultLexicon, lexiconsOf } from '../core/words';
import { abandon } from '../ui/dialog';
import { type Choices, SelectField, SwitchField } from '../ui/fields';
import { Icon } from '../ui/icons';
import { Warnings } from '../ui/notes';

export function SourcePicker({ isStudy }: { isStudy: boolean }) {
  const lexicons = lexiconsOf(language().language);
  const choices: Choices = lexicons.map(({ name, total }) => [
    name,
    `${name} (${plural(total, '{n} word', '{n} words')})`,
  ]);
  const inUse =
    lexicons.find(({ name }) => name === state().lexicon) ?? defaultLexicon() ?? language();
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
        <span>{state().lexicon ?? defaultLexicon()?.name ?? languageName()}</span>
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
          set={(code) =>
            abandon(() =>
              chooseWords({
                language: code,
                family: state().family,
              }),
            )
          }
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
              t('Lists that are added on the computer that runs Wordwright appear here.')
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

function chooseForSameBoard(changes: Changes) {
  const choose = () => chooseWords({ ...state(), ...NO_GAME, ...changes });
  if (state().seed || state().moves) abandon(choose);
  else choose();
}
