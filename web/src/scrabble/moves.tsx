// Moves, for people: one in a line of text, and a ranked table of them.

import { useSignal } from '@preact/signals';
import { capitalOf } from '../core/catalog';
import { toggled } from '../core/hooks';
import { decimal, estimate, percent, plural, t } from '../core/i18n';
import { Pressable } from '../ui/buttons';
import { Table } from '../ui/cards';
import { Defined, MeaningButton } from '../ui/meaning';
import type { Action, Candidate } from './types';

type Named = Action & { offensive?: boolean };

/** A tap on its word gives the meaning, unless it stands inside a button. */
export function MoveName({ move, isPlain }: { move: Named; isPlain?: boolean }) {
  if (move.kind === 'play') {
    // Small letters are blanks.
    const signs = [...(move.marked_word ?? '')].map((sign) =>
      sign === capitalOf(sign) ? sign : <em>{sign}</em>,
    );
    const word = <bdi>{signs}</bdi>;
    return (
      <span class="move">
        <span class="coordinate">{move.coordinate}</span>{' '}
        {move.offensive ? (
          t('an offensive word')
        ) : (
          <Defined text={isPlain ? '' : move.word}>{word}</Defined>
        )}
      </span>
    );
  }
  const names = {
    exchange: t('Exchange'),
    pass: t('Pass'),
    withdrawn: t('Challenged off'),
    challenge_bonus: t('Challenge bonus'),
    going_out: t('Went out'),
    rack_penalty: t('Left with'),
    time_penalty: t('Time penalty'),
  };
  return (
    <span class="move other">
      {names[move.kind]} {move.tiles}
    </span>
  );
}

/** Lets the keyboard choose a move's row. */
export function MoveButton({ move, isChosen }: { move: Named; isChosen: boolean }) {
  return (
    <>
      <Pressable class="row-button" aria-pressed={isChosen}>
        <MoveName move={move} isPlain />
      </Pressable>
      {isChosen && !move.offensive && <MeaningButton text={move.word} />}
    </>
  );
}

interface Props {
  moves: Candidate[];
  chosen?: Candidate;
  onChoose: (move: Candidate) => void;
}

/** The other ways to play a word are folded under its best. */
export function MoveTable({ moves, chosen, onChoose }: Props) {
  const unfolded = useSignal<string[]>([]);
  const leaders = new Map<Candidate, Candidate>();
  const variants = new Map<Candidate, number>();
  let leader = moves[0];
  for (const move of moves) {
    if (move.variant) variants.set(leader, (variants.get(leader) ?? 0) + 1);
    else leader = move;
    leaders.set(move, leader);
  }
  const isUnfolded = (move: Candidate) => unfolded.value.includes(leaders.get(move)?.text ?? '');
  const name = (move: Candidate) => {
    const others = variants.get(move);
    return (
      <div class={move.variant ? 'move-cell variant' : 'move-cell'}>
        <MoveButton move={move} isChosen={move === chosen} />
        {move.included && <span class="tag">{t('yours')}</span>}
        {others && (
          <Pressable
            class="tag"
            aria-label={plural(others, '{n} other way to play it', '{n} other ways to play it')}
            aria-expanded={isUnfolded(move)}
            onPress={() => (unfolded.value = toggled(unfolded.value, move.text))}
          >
            {isUnfolded(move) ? '−' : '+'}
            {others}
          </Pressable>
        )}
      </div>
    );
  };
  const rated = moves.filter((move) => move.win_probability != null);
  const chance = ({ win_probability, estimated }: Candidate) =>
    win_probability != null && estimate(percent(win_probability, 1), !!estimated);
  return (
    <>
      <Table
        label={t('Moves')}
        rows={moves.filter((move) => !move.variant || isUnfolded(move))}
        chosen={chosen}
        onChoose={onChoose}
        columns={[
          [t('Move'), name],
          [t('Score'), ({ score }) => score, 'number strong'],
          [t('Leave'), ({ leave }) => leave, 'leave'],
          [t('Equity'), ({ equity }) => decimal(equity, 1), 'number'],
          rated.length > 0 && [t('Win'), chance, 'number strong'],
        ]}
      />
      {rated.some(({ estimated }) => estimated) && <EstimateNote />}
    </>
  );
}

export function EstimateNote() {
  return <p class="hint">{t('≈ marks an estimate, which a longer search may change.')}</p>;
}
