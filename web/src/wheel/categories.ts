// The show's categories. The solver knows them in English, and the interface names them in its language.

import { LOCALES, locale } from '../core/i18n';

export const CATEGORIES = [
  'Around the House',
  'Before & After',
  'Character',
  'Event',
  'Food & Drink',
  'Fun & Games',
  'Headline',
  'In the Kitchen',
  'Landmark',
  'Living Thing',
  'Living Things',
  'Occupation',
  'On the Map',
  'People',
  'Person',
  'Phrase',
  'Place',
  'Proper Name',
  'Quotation',
  'Rhyme Time',
  'Same Letter',
  'Same Name',
  'Show Biz',
  'Song Lyrics',
  'Thing',
  'Things',
  'Title',
  'What Are You Doing?',
  'What Are You Wearing?',
] as const;

export type Category = (typeof CATEGORIES)[number];

/** A category that is not one of the show's stays as it is. */
export function categoryName(category: string): string {
  const known = CATEGORIES.find((own) => own.toLowerCase() === category.toLowerCase());
  return (known && LOCALES[locale.value].categories?.[known]) ?? category;
}

/** The show's words for a name in any language of the interface, since a link may come from another. */
export function englishCategory(name: string): string {
  const isNamed = (category: Category) =>
    Object.entries(LOCALES).some(
      ([code, { categories }]) =>
        categories?.[category].toLocaleLowerCase(code) === name.trim().toLocaleLowerCase(code),
    );
  return CATEGORIES.find(isNamed) ?? name;
}
