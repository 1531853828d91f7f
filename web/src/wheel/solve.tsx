// The Solver page: a board's likeliest answers, and what to do next.

import { useAnswer } from '../core/ask';
import {
  ALL_LETTERS,
  type Letter,
  capitalOf,
  forLanguage,
  source,
  storedNames,
} from '../core/catalog';
import { toggled } from '../core/hooks';
import { estimate, percent, plural, t } from '../core/i18n';
import { signsOf, spell } from '../core/letters';
import { count } from '../core/numbers';
import { link, reset, state, update } from '../core/route';
import type { Fields, Message, Reply } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, Chances, Columns, Figure, Stack, Status } from '../ui/cards';
import {
  LettersField,
  NumberField,
  StoredField,
  SwitchField,
  TextField,
  blame,
} from '../ui/fields';
import { FoldedKeys, LetterKeys, type Look } from '../ui/keys';
import { Placeholder, Problem, Waiting, Warnings } from '../ui/notes';
import { EMPTY_ROWS, HIDDEN, PuzzleBoard } from './board';
import { CATEGORIES } from './categories';
import { ChoiceTable } from './choices';
import { type BoardEditor, EditorKeys, ownRows, useBoardEditor } from './editor';
import { RulesField } from './setup';

type Solved = Reply<'wheel/solve'>;

const SOLUTIONS_SHOWN = 7;
const BONUS_SOLUTIONS_SHOWN = 3;
/** Beyond this the count means nothing to a player. */
const COUNTLESS = 1e12;

function puzzle(): Fields<'wheel/solve'> {
  const { board, called, category, tossup, archive } = state();
  return { ...source(), board, called, category, archive, tossup: !!tossup };
}

export function WheelSolvePage() {
  const { board, category, tossup } = state();
  const hasBoard = !!board?.trim();
  const solved = useAnswer('wheel/solve', hasBoard && { ...puzzle(), top: ALL_LETTERS });
  const laidOut = useAnswer('wheel/layout', hasBoard && !ownRows() && { ...source(), board });
  const rows = ownRows() ?? laidOut.latest?.rows ?? EMPTY_ROWS;
  const editor = useBoardEditor(rows);
  const reply = solved.latest;
  const isOpen = !!reply?.board.includes(HIDDEN);
  return (
    <Columns>
      <Stack>
        <PuzzleBoard rows={rows} category={category} editor={editor} />
        {editor.cursor && <EditorKeys editor={editor} />}
        <div class="narrow-only">
          {reply && <Solutions label={t('Likeliest solution')} of={reply} length={1} />}
        </div>
        <PuzzleCard error={solved.error} shown={rows.flat()} reply={reply} editor={editor} />
      </Stack>
      <Stack>
        {reply ? (
          <SolutionsCard reply={reply} />
        ) : (
          <Card title={t('Solutions')}>{solved.pending ? <Waiting /> : <Example />}</Card>
        )}
        {isOpen && <AdviceCard />}
        {isOpen && !tossup && <BonusCard />}
      </Stack>
    </Columns>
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
      entries={of.solutions.slice(0, length).map(({ text, probability }) => [text, probability])}
    />
  );
}

function Example() {
  const fields = forLanguage({
    en: { board: '_ T_STE __ ___R __N _E____NE', called: 'L', category: 'Phrase' },
    tr: { board: 'K_T__HANE', called: 'RS', category: undefined },
  });
  return (
    <Placeholder
      title={t('Click the board’s cells, or type the puzzle or the lengths of its words.')}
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
  reply?: Solved;
}

function PuzzleCard({
  error,
  editor,
  ...strip
}: StripProps & { error?: Message; editor: BoardEditor }) {
  const errors = blame(error, ['board', 'called', 'category', 'archive']);
  return (
    <Card title={t('Puzzle')} aside={<Button onPress={() => reset(source())}>{t('Clear')}</Button>}>
      <LettersField
        name="board"
        label={t('The board, with _ for a hidden letter')}
        placeholder={t('W_EE_ OF FO___NE, or 5 2 7')}
        error={errors.board}
        set={(board) => update({ board, rows: undefined }, 'board')}
        onFocus={editor.close}
      />
      {!editor.cursor && <FoldedKeys signs={[HIDDEN, ' ']} />}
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
          <option value={value} />
        ))}
      </datalist>
      {!state().tossup && <CalledStrip {...strip} />}
      <Problem error={errors.called} />
      <SwitchField name="tossup" label={t('Toss-up: a letter that shows may be hidden too')} />
    </Card>
  );
}

function CalledStrip({ shown, reply }: StripProps) {
  const layout = useAnswer('wheel/layout', { ...source(), board: HIDDEN });
  const given = signsOf(layout.data?.bonus_letters ?? '');
  const called = signsOf(state().called ?? '').map(capitalOf);
  const call = (letters: string[]) => update({ called: spell([...new Set(letters)]) });
  const look = ({ capital }: Letter): Look => {
    if (shown.includes(capital)) return { mark: 'hit', pressed: true, off: true };
    if (called.includes(capital)) return { mark: 'miss', pressed: true };
    const chance = reply?.letters.find(({ letter }) => letter === capital)?.probability;
    return { pressed: false, shade: chance, note: reply && percent(chance ?? 0) };
  };

  return (
    <div class="field">
      <div class="card-head">
        <p class="strip-title">{t('Called letters')}</p>
        {given.length > 0 && (
          <Button title={given.join(' ')} onPress={() => call([...called, ...given])}>
            {t('The bonus round’s letters')}
          </Button>
        )}
      </div>
      <LetterKeys
        label={t('Called letters')}
        look={look}
        onPress={({ capital }) => call(toggled(called, capital))}
      />
    </div>
  );
}

function SolutionsCard({ reply }: { reply: Solved }) {
  const [best] = reply.letters;
  const total =
    reply.total < COUNTLESS
      ? plural(reply.total, '{n} phrase fits', '{n} phrases fit')
      : t('Over a trillion phrases fit');
  return (
    <Card title={t('Solutions')} aside={<Status>{total}</Status>}>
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

/** The bonus round gives some letters, so its solutions may differ from the board's own. */
function BonusCard() {
  const { latest, error } = useAnswer('wheel/pick', {
    ...puzzle(),
    rules: state().rules,
    wild_card: !!state().wild_card,
    top: BONUS_SOLUTIONS_SHOWN,
  });
  if (error || latest?.solutions.length === 0) return null;
  return (
    <Card title={t('In the bonus round')}>
      <div class="figures">
        <Figure
          label={t('Bonus picks')}
          remark={
            latest && t('{chance} to solve then', { chance: estimate(percent(latest.probability)) })
          }
        >
          {latest?.pick || '…'}
        </Figure>
      </div>
      {latest && (
        <Solutions label={t('In the bonus round')} of={latest} length={BONUS_SOLUTIONS_SHOWN} />
      )}
      <SwitchField name="wild_card" label={t('Wild Card: a fourth consonant')} />
    </Card>
  );
}

function AdviceCard() {
  const { money = '0', wedge, rules } = state();
  const { latest, error } = useAnswer('wheel/advise', {
    ...puzzle(),
    money: [count(money.replace('$', ''))],
    wedge: count(wedge?.replace('$', '')),
    rules,
  });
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
