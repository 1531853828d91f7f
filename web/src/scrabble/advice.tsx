// A position's best moves, with the ways to look deeper and to set a move of one's own beside them.

import type { ComponentChildren } from 'preact';
import { showSoon, useDraft } from '../core/hooks';
import { plural, t } from '../core/i18n';
import { update } from '../core/route';
import { Button, InlineForm } from '../ui/buttons';
import { type Parent, Status } from '../ui/cards';
import { SelectField, TextField } from '../ui/fields';
import { Problem, Progress, Waiting, Warnings } from '../ui/notes';
import { Coach } from './coach';
import { type Laying, LayingHint, RackRow } from './laying';
import { Draws, LineView } from './line';
import { MoveTable } from './moves';
import type { Candidate } from './types';
import { type Advice, SECONDS } from './use-advice';

interface Props extends Parent {
  advice: Advice;
  /** The button that makes a move. */
  action: (move: Candidate | undefined) => ComponentChildren;
}

/** The children come first in the row of buttons. */
export function AdviceView({ advice, action, children }: Props) {
  const { method, ranked, reply, moves, chosen, line, search, filter } = advice;
  if (line)
    return <LineView line={line}>{!line.wish.draw && action(line.finish?.line[0])}</LineView>;
  if (!reply) return ranked.error ? <Problem error={ranked.error} /> : <Waiting />;
  const [button, working] = {
    simulation: [t('Simulate'), t('Simulating')],
    draws: [t('Try each draw'), t('Trying each draw')],
    endgame: [t('Solve endgame'), t('Solving the endgame')],
  }[method ?? 'simulation'];
  const choose = (move: Candidate) => {
    advice.choose(move);
    showSoon('board');
  };
  return (
    <>
      {search?.pending ? (
        <Progress work={search} label={working} />
      ) : (
        <div class="buttons tight fill">
          {children}
          {advice.isSolved ? (
            <Button off={!chosen} onPress={() => advice.open({ first_move: chosen?.text })}>
              {t('Show its line')}
            </Button>
          ) : (
            <Button onPress={advice.start}>{button}</Button>
          )}
          {action(chosen)}
        </div>
      )}
      <Problem error={search?.error} />
      {chosen?.draws && <Draws move={chosen} onOpen={advice.open} />}
      {moves.length ? (
        <Coach
          position={advice.position}
          moves={moves}
          chosen={search?.pending ? undefined : chosen}
          known={advice.explanations}
          isBelow={moves.some(({ draws }) => draws?.length)}
        >
          <MoveTable moves={moves} chosen={chosen} onChoose={choose} />
        </Coach>
      ) : (
        <p class="hint">{t('No move fits the filter.')}</p>
      )}
      <TextField
        name="filter"
        label={t('Only moves with this square or word')}
        placeholder="H8"
        value={filter.value}
        set={(text) => (filter.value = text)}
        error={ranked.error}
      />
      <Warnings of={search?.data ?? reply} />
      <Options advice={advice} total={reply.total} />
    </>
  );
}

function Options({ advice, total }: { advice: Advice; total: number }) {
  const { own, compared, more } = advice;
  const typed = useDraft(own.value, own.value ?? '');
  const compare = () => advice.compare(typed.value.trim());
  return (
    <>
      <InlineForm action={t('Compare')} onSubmit={compare}>
        <TextField
          name="own"
          label={t('Type a move of your own')}
          placeholder={t('8H WORD across, H8 WORD down')}
          value={typed.value}
          set={(text) => (typed.value = text)}
          error={compared.error}
        />
      </InlineForm>
      <Warnings of={compared.data} />
      <div class="fields ends">
        <SelectField
          name="sort"
          label={t('Rank by')}
          choices={[
            ['equity', t('Equity')],
            ['score', t('Score')],
            ['value', t('Chance to win')],
          ]}
        />
        <SelectField
          name="seconds"
          label={t('Think for')}
          choices={SECONDS.map((n) => [String(n), t('{n} s', { n })])}
        />
        {advice.isSolved && <Button onPress={advice.start}>{t('Solve again')}</Button>}
        {more && <Button onPress={() => update({ top: more })}>{t('Show more')}</Button>}
      </div>
      <div class="hint">
        <Status>{plural(total, '{n} legal play', '{n} legal plays')}</Status>
      </div>
    </>
  );
}

interface OwnProps extends Parent {
  laying: Laying;
  onCompare: (move: string) => void;
  onCancel: () => void;
}

/** A move of the user's own while it is being laid. The children are further buttons. */
export function OwnMove({ laying, onCompare, onCancel, children }: OwnProps) {
  return (
    <>
      <RackRow laying={laying} />
      <div class="buttons tight fill">
        <Button onPress={onCancel}>{t('Cancel')}</Button>
        <Button primary={!children} off={!laying.hasMove} onPress={() => laying.submit(onCompare)}>
          {t('Compare')}
        </Button>
        {children}
      </div>
      <Problem error={laying.complaint} />
      {laying.thrown ? <p class="hint">{t('Choose the tiles to throw back.')}</p> : <LayingHint />}
    </>
  );
}
