// The settings that pick the game: rules, bonus square and words. A record, a position or a rule set
// may bring some of its own. The state's `own` then keeps the user's, which the next one starts from.

import { useRef } from 'preact/hooks';
import { type Answer, ask, useAnswer } from '../core/ask';
import { catalog, language, source, storedNames } from '../core/catalog';
import { t } from '../core/i18n';
import { count } from '../core/numbers';
import { type State, state, update } from '../core/route';
import type { Message, Reply } from '../engine/engine';
import type { Parent } from '../ui/cards';
import { SelectField, TextField, blame } from '../ui/fields';
import type { Diagram } from './types';

const NAMES = [
  'language',
  'lexicon',
  'rules',
  'rules_version',
  'bonus_square',
  'premiums',
] as const;
type Named = Partial<Record<(typeof NAMES)[number], string | string[] | number | null>>;

const STANDARD = 'standard';

/** The fields of a request, or of a link, that pick the game. */
export function settings(from: State = state()) {
  const { rules, rules_version, bonus_square } = from;
  const premiums = from.premiums?.split(',');
  return { ...source(from), rules, rules_version: count(rules_version), bonus_square, premiums };
}

/** The settings as the user chose them. */
export function ownSettings(): State {
  const kept = new URLSearchParams(state().own);
  const entries = NAMES.map((name) => [name, (kept.get(name) ?? state()[name]) || undefined]);
  return { ...Object.fromEntries(entries), family: state().family };
}

/** The state in which `found` stands in for the user's settings. */
export function adopting(found: Named, own = ownSettings()): State {
  const used = Object.fromEntries(NAMES.map((name) => [name, found[name]?.toString()]));
  const replaced = NAMES.filter((name) => used[name] !== own[name]);
  const kept = new URLSearchParams(replaced.map((name) => [name, own[name] ?? '']));
  return { ...used, family: own.family, own: kept.toString() };
}

/** `base`, with each setting that is `named` in place of its own. */
function overridden(base: State, named: Named = {}): State {
  const given = NAMES.flatMap((name) => (named[name] ? [[name, String(named[name])]] : []));
  const isOtherLanguage = named.language && named.language !== language(base).language;
  const isOtherRules = named.rules && named.rules !== base.rules;
  return {
    ...base,
    ...(isOtherLanguage && { lexicon: undefined }),
    ...(isOtherRules && { bonus_square: undefined, premiums: undefined }),
    ...(named.lexicon && { language: undefined }),
    ...Object.fromEntries(given),
  };
}

/** The state for what was read with no settings: those that it names, and else the user's. */
export function adoptingNamed(found: Named): State {
  return adopting(overridden(ownSettings(), found));
}

async function named(reply: Promise<{ settings: Named }>): Promise<Named | undefined> {
  return reply.then(
    ({ settings }) => settings,
    () => undefined,
  );
}

/** Has the engine read a record or a position with the settings that it names, and else the user's. */
export async function readWithItsSettings<Read extends { settings: Named }>(
  read: (fields: Partial<ReturnType<typeof settings>>) => Promise<Read>,
): Promise<{ reply: Read; changes: State }> {
  // What cannot be read with the defaults may yet be read with the user's settings.
  const found = await named(read({}));
  const wanted = overridden(ownSettings(), found);
  // A field would beat the file, whose fault would then be told in the wrong alphabet.
  const isUsual = !found && wanted.language === catalog.words.languages[0].language;
  const reply = await read(settings(isUsual ? { ...wanted, language: undefined } : wanted));
  return { reply, changes: adopting(overridden(wanted, reply.settings)) };
}

/** The newest value that there has been. A setting that is half typed must not take a page away. */
export function useLastGood<T>(value: T | undefined): T | undefined {
  const last = useRef(value);
  return (last.current = value ?? last.current);
}

/** The rule set's empty board. */
export function useEmptyBoard(): Answer<Reply<'scrabble/position'>> {
  return useAnswer('scrabble/position', settings());
}

/** A rule set's name for people. */
export function rulesTitle(name = STANDARD): string {
  const titles = new Map([
    [STANDARD, t('Standard')],
    ['wwf', 'Words With Friends'],
    ['wordfeud', 'Wordfeud'],
    ['crossplay', 'Crossplay'],
    ['kelimelik', 'Kelimelik'],
  ]);
  return titles.get(name) ?? name;
}

/** The rule set, with where its bonus square is. */
export function rulesSummary({ rules, bonus_square, bonus_points }: Diagram): string {
  return [rulesTitle(rules), bonus_square && `+${bonus_points} ${bonus_square}`]
    .filter(Boolean)
    .join(' · ');
}

/** `placeholder` is the bonus square's. The children are fields that come first in the row. */
export function RulesFields({
  children,
  label = t('Rule set'),
  error,
  hasBonus,
  placeholder = 'C5',
}: Parent & {
  label?: string;
  error?: Message;
  hasBonus?: boolean;
  placeholder?: string;
}) {
  const errors = blame(error, ['rules', 'bonus_square']);
  const { rules = STANDARD, bonus_square } = state();
  return (
    <div class="fields rules">
      {children}
      <SelectField
        name="rules"
        label={label}
        choices={storedNames('scrabble', 'rules').map((name) => [name, rulesTitle(name)])}
        value={rules}
        set={chooseRules}
        error={errors.rules}
      />
      {(hasBonus || bonus_square) && (
        <TextField
          name="bonus_square"
          label={t('Bonus square')}
          placeholder={placeholder}
          error={errors.bonus_square}
        />
      )}
    </div>
  );
}

async function chooseRules(rules: string) {
  const languageOf = async (rules?: string) =>
    (await named(ask('scrabble/position', { rules })))?.language;
  const from = state();
  const [old, wanted] = await Promise.all([languageOf(from.rules), languageOf(rules)]);
  if (state() !== from) return;
  const ofOldRules = { rules_version: undefined, bonus_square: undefined, premiums: undefined };
  const own: State = { ...ownSettings(), rules, ...ofOldRules };
  // A language that came with the old rules leaves with them. One that came with the position stays.
  const { language, lexicon } = old ? own : from;
  update(adopting(overridden({ ...own, language, lexicon }, { language: wanted }), own));
}
