// The Solver page: a board's likeliest answers, and what to do next.

import { type Answer, useAnswer } from '../core/ask';
import { ALL_LETTERS, type Letter, forLanguage, source, storedNames } from '../core/catalog';
import { isTouch, toggled } from '../core/hooks';
import { percent, plural, t } from '../core/i18n';
import { count } from '../core/numbers';
import { link, reset, state, update } from '../core/route';
import type { Message, Reply } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, Chances, Columns, Figure, Stack, Status } from '../ui/cards';
import {
  LettersField,
  NumberField,
  SegmentedField,
  StoredField,
  TextField,
  blame,
} from '../ui/fields';
import { FoldedKeys, LetterKeys, type Look } from '../ui/keys';
import { Defined } from '../ui/meaning';
import { Placeholder, Problem, Waiting, Warnings } from '../ui/notes';
import { EMPTY_ROWS, HIDDEN, PuzzleBoard } from './board';
import { CATEGORIES, categoryName } from './categories';
import { ChoiceTable, choiceName } from './choices';
import { type BoardEditor, EditorKeys, ownRows, useBoardEditor } from './editor';
import { Picks } from './picks';
import { call, calledLetters, chooseRound, puzzle, round, useGivenLetters } from './puzzle';
import { RulesField } from './setup';

type Solved = Reply<'wheel/solve'>;
type Advice = Answer<Reply<'wheel/advise'>>;

const SOLUTIONS_SHOWN = 7;
/** Beyond this the count means nothing to a player. */
const COUNTLESS = 1e12;

export function WheelSolvePage() {
  const { board, category, wild_card } = state();
  const hasBoard = !!board?.trim();
  const given = useGivenLetters();
  const solved = useAnswer(
    'wheel/solve',
    hasBoard && given && { ...puzzle(given), top: ALL_LETTERS },
  );
  const laidOut = useAnswer('wheel/layout', hasBoard && !ownRows() && { ...source(), board });
  const rows = ownRows() ?? laidOut.latest?.rows ?? EMPTY_ROWS;
  const editor = useBoardEditor(rows);
  const reply = solved.latest;
  const isOpen = !!reply?.board.includes(HIDDEN);
  const isBonus = round() === 'bonus';
  const advice = useAdvice(isOpen && !isBonus);
  const hasPicks = isBonus || (!!wild_card && round() === 'round');
  return (
    <Columns>
      <Stack>
        <SegmentedField
          name="round"
          label={t('Kind of round')}
          isLabelHidden
          choices={[
            ['round', t('Main round')],
            ['tossup', t('Toss-up')],
            ['bonus', t('Bonus round')],
          ]}
          value={round()}
          set={chooseRound}
        />
        <PuzzleBoard rows={rows} category={category} editor={editor} />
        {hasPicks && <Picks given={given ?? []} isOpen={isOpen} />}
        <div class={`narrow-only glance ${round()}`}>
          {reply ? <Glance reply={reply} advice={advice} /> : !isBonus && !hasBoard && <Example />}
        </div>
        {editor.cursor && <EditorKeys editor={editor} />}
        <PuzzleCard
          error={solved.error}
          shown={rows.flat()}
          given={given ?? []}
          reply={reply}
          editor={editor}
        />
      </Stack>
      <Stack>
        {reply ? (
          <SolutionsCard reply={reply} />
        ) : (
          <div class="wide-only">
            <Card title={t('Solutions')}>{solved.pending ? <Waiting /> : <Example />}</Card>
          </div>
        )}
        {isOpen && !isBonus && <AdviceCard advice={advice} />}
      </Stack>
    </Columns>
  );
}

/** With one column, the answer and the next move stand right under the board. */
function Glance({ reply, advice }: { reply: Solved; advice: Advice }) {
  const [best] = reply.letters;
  const choice = advice.latest?.choices[0];
  if (!reply.solutions.length) return <p class="hint">{t('Nothing fits this board.')}</p>;
  return (
    <>
      <Solutions label={t('Likeliest solution')} of={reply} length={1} />
      {round() !== 'bonus' && (
        <p class="next-move">
          <strong>{choice && choiceName(choice)}</strong>
          {reply.total === 0 && <span class="bad">{fitting(reply)}</span>}
          {reply.total > 0 && round() === 'round' && best?.probability > 0 && (
            <span class="hint">
              {t('Best letter')}: {best.letter}, {percent(best.probability)}
            </span>
          )}
        </p>
      )}
    </>
  );
}

function Solutions({
  label,
  of,
  length,
}: {
  label: string;
  of: Pick<Solved, 'solutions'>;
  length: number;
}) {
  return (
    <Chances
      label={label}
      entries={of.solutions.slice(0, length).map(({ text, probability, invented }) => [
        <>
          <Defined text={text}>{text}</Defined>{' '}
          {invented && <small class="hint">{t('invented spelling')}</small>}
        </>,
        probability,
      ])}
    />
  );
}

function Example() {
  const fields = forLanguage({
    en: { board: '_ T_STE __ ___R __N _E____NE', called: 'L', category: categoryName('Phrase') },
    tr: { board: 'K_T__HANE', called: 'RS', category: undefined },
  });
  return (
    <Placeholder
      title={
        isTouch()
          ? t('Tap the board’s cells, or type the puzzle below.')
          : t('Click the board’s cells, or type the puzzle or the lengths of its words.')
      }
    >
      {fields && (
        <a class="button" href={link('wheel/solve', { ...source(), ...fields })}>
          {t('Try an example')}
        </a>
      )}
    </Placeholder>
  );
}

interface StripProps {
  /** The signs on the board. */
  shown: string[];
  /** The bonus round's letters. */
  given: string[];
  reply?: Solved;
}

function PuzzleCard({
  error,
  editor,
  ...strip
}: StripProps & { error?: Message; editor: BoardEditor }) {
  const errors = blame(error, ['board', 'called', 'category', 'archive']);
  const { bonus, tossup, rules, archive } = state();
  const clear = () => reset({ ...source(), bonus, tossup, rules, archive });
  return (
    <section class="card" aria-label={t('Puzzle')}>
      <div class="inline-form">
        <LettersField
          name="board"
          label={t('The board, with _ for a hidden letter')}
          placeholder={t('W_EE_ OF FO___NE, or 5 2 7')}
          error={errors.board}
          set={(board) => update({ board, rows: undefined }, 'board')}
          onFocus={editor.close}
        />
        <div>
          <Button onPress={clear}>{t('Clear')}</Button>
        </div>
      </div>
      {!editor.cursor && <FoldedKeys signs={[HIDDEN, ' ']} />}
      {round() === 'tossup' ? (
        <p class="hint">{t('In a toss-up, a letter that shows may be hidden too.')}</p>
      ) : (
        <CalledStrip {...strip} />
      )}
      <Problem error={errors.called} />
      <div class="fields">
        <TextField
          name="category"
          label={t('Category')}
          list="categories"
          error={errors.category}
        />
        <StoredField
          name="archive"
          label={t('Past puzzles')}
          stored={storedNames('wheel', 'archive')}
          none={t('None')}
          error={errors.archive}
        />
      </div>
      <datalist id="categories">
        {CATEGORIES.map((value) => (
          <option value={categoryName(value)} />
        ))}
      </datalist>
    </section>
  );
}

function CalledStrip({ shown, given, reply }: StripProps) {
  const called = calledLetters();
  const look = ({ capital }: Letter): Look => {
    if (shown.includes(capital)) return { mark: 'hit', pressed: true, off: true };
    if (given.includes(capital)) return { mark: 'miss', pressed: true, off: true };
    if (called.includes(capital)) return { mark: 'miss', pressed: true };
    const chance = reply?.letters.find(({ letter }) => letter === capital)?.probability;
    return { pressed: false, shade: chance, note: reply && percent(chance ?? 0) };
  };

  return (
    <div class="field">
      <p class="strip-title">{t('Called letters')}</p>
      <LetterKeys
        label={t('Called letters')}
        size="snug"
        look={look}
        onPress={({ capital }) => call(toggled(called, capital))}
      />
    </div>
  );
}

/** With none, the solutions are made up by spelling, often because of a slip on the board. */
function fitting({ total }: Solved): string {
  if (total === 0) return t('No known words fit');
  return total < COUNTLESS
    ? plural(total, '{n} phrase fits', '{n} phrases fit')
    : t('Over a trillion phrases fit');
}

function SolutionsCard({ reply }: { reply: Solved }) {
  const [best] = reply.letters;
  return (
    <Card title={t('Solutions')} aside={<Status>{fitting(reply)}</Status>}>
      <Warnings of={reply} />
      {reply.solutions.length ? (
        <Solutions label={t('Solutions')} of={reply} length={SOLUTIONS_SHOWN} />
      ) : (
        <Placeholder title={t('Nothing fits this board.')} />
      )}
      <div class="figures">
        {best?.probability > 0 && (
          <Figure
            label={t('Best letter')}
            remark={t('{chance} to hit', { chance: percent(best.probability) })}
          >
            {best.letter}
          </Figure>
        )}
      </div>
    </Card>
  );
}

function useAdvice(isWanted: boolean): Advice {
  const { money = '0', wedge, rules } = state();
  return useAnswer(
    'wheel/advise',
    isWanted && {
      ...puzzle(),
      money: [count(money.replace('$', ''))],
      wedge: count(wedge?.replace('$', '')),
      rules,
    },
  );
}

function AdviceCard({ advice: { latest, error } }: { advice: Advice }) {
  const { rules } = state();
  const errors = blame(error, [rules ? 'rules' : 'money', 'money', 'wedge']);
  return (
    <Card title={t('Spin, buy or solve?')}>
      <div class="fields">
        <NumberField name="money" label={t('Your money')} placeholder="0" error={errors.money} />
        <NumberField name="wedge" label={t('Wedge, if spun')} error={errors.wedge} />
      </div>
      <RulesField error={errors.rules} />
      <ChoiceTable choices={latest?.choices} />
    </Card>
  );
}
