// Moves, for people: one in a line of text, and a ranked table of them.

import { capitalOf } from '../core/catalog';
import { decimal, estimate, percent, t } from '../core/i18n';
import { Pressable } from '../ui/buttons';
import { Table } from '../ui/cards';
import type { Action, Candidate } from './types';

export function MoveName({ move }: { move: Action & { offensive?: boolean } }) {
  if (move.kind === 'play') {
    // Small letters are blanks.
    const signs = [...(move.marked_word ?? '')].map((sign) =>
      sign === capitalOf(sign) ? sign : <em>{sign}</em>,
    );
    return (
      <span class="move">
        <span class="coordinate">{move.coordinate}</span>{' '}
        {move.offensive ? t('an offensive word') : <bdi>{signs}</bdi>}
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
export function MoveButton({ move, isChosen }: { move: Action; isChosen: boolean }) {
  return (
    <Pressable class="row-button" aria-pressed={isChosen}>
      <MoveName move={move} />
    </Pressable>
  );
}

interface Props {
  moves: Candidate[];
  chosen?: Candidate;
  onChoose: (move: Candidate) => void;
}

export function MoveTable({ moves, chosen, onChoose }: Props) {
  const rated = moves.filter((move) => move.win_probability != null);
  const chance = ({ win_probability, estimated }: Candidate) =>
    win_probability != null && estimate(percent(win_probability, 1), !!estimated);
  return (
    <>
      <Table
        label={t('Moves')}
        rows={moves}
        chosen={chosen}
        onChoose={onChoose}
        columns={[
          [t('Move'), (move) => <MoveButton move={move} isChosen={move === chosen} />],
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
