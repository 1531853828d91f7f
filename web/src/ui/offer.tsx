// The offer to switch to the language whose letters are being typed.

import { type Language, catalog, language, languageName } from '../core/catalog';
import { t } from '../core/i18n';
import { state } from '../core/route';
import { chooseWords } from '../core/words';
import { Button } from './buttons';

function has({ letters }: Language, sign: string): boolean {
  return letters.some(({ letter, capital }) => letter.includes(sign) || capital.includes(sign));
}

/** Nothing, unless another language has the letters of `text` that this one lacks. */
export function LanguageOffer({ text }: { text: string }) {
  const { seed, moves } = state();
  const foreign = (text.normalize().match(/\p{L}/gu) ?? []).filter((own) => !has(language(), own));
  const other = catalog.words.languages.find((own) => foreign.every((sign) => has(own, sign)));
  // A game that has begun cannot change its words.
  if (!foreign.length || !other || seed || moves) return null;
  const change = () => chooseWords({ ...state(), language: other.language, lexicon: undefined });
  return (
    <Button class="offer" onPress={change}>
      {t('Switch to {language}', { language: languageName(other.language) })}
    </Button>
  );
}
