// The position of the Board page. The page's state holds its parts, with the board as the engine
// writes it.

import { batch, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { asMessage, ask, useAnswer } from '../core/ask';
import { showSoon, useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import { count, integer } from '../core/numbers';
import { type Changes, type State, reset, state, update } from '../core/route';
import type { Message } from '../engine/engine';
import { InlineForm } from '../ui/buttons';
import { TextField } from '../ui/fields';
import type { Warned } from '../ui/notes';
import { readWithItsSettings, settings } from './settings';
import type { Diagram, Placed, Position } from './types';

/** Pasted text with this many rows is a position, in whichever field it is pasted. */
const MIN_ROWS = 3;

/** The state that stands for a position. */
export function stateOf(diagram: Diagram): Changes {
  const { board, rack, opponent_rack: their_rack, scoreless_turns: scoreless } = diagram;
  const [score, their_score] = diagram.scores;
  const last_turn = diagram.turns_left === 1 || undefined;
  return { board, rack, their_rack, score, their_score, scoreless, last_turn };
}

/** The fields of a request about the page's position. */
export function positionFields(): Position {
  const { board, rack, their_rack, score = '0', their_score = '0', scoreless } = state();
  const scores = [integer(score), integer(their_score)];
  return {
    ...settings(),
    position: board,
    rack,
    opponent_rack: their_rack,
    scores,
    scoreless_turns: count(scoreless),
    last_turn: state().last_turn ? true : undefined,
  };
}

interface Edit {
  squares: string[][];
  /** The state's board, for as long as which the edit stands. */
  board: string | undefined;
  /** What enters the state along with it. */
  changes?: Changes;
}

/**
 * The board's squares, and a way to change them. An edit shows at once, and enters the state when
 * the engine has written it. One that the engine refuses stays on show, to be mended.
 */
export function useSquares(empty: Diagram) {
  const { board } = state();
  const edit = useSignal<Edit | undefined>(undefined);
  const own =
    edit.value?.board === board && edit.value?.squares.length === empty.squares.length
      ? edit.value
      : undefined;
  const { data, latest, error } = useAnswer('scrabble/position', {
    ...settings(),
    ...(own ? { squares: own.squares } : { position: board }),
  });
  useLayoutEffect(() => {
    if (!own) edit.value = undefined;
    else if (data && data.diagram.board !== own.board)
      batch(() => {
        edit.value = { squares: own.squares, board: data.diagram.board };
        update({ ...own.changes, board: data.diagram.board }, own.changes ? undefined : 'board');
      });
  }, [data, own, edit]);

  const read = latest?.diagram.squares.length === empty.squares.length ? latest.diagram : empty;
  const squares = own?.squares ?? read.squares;
  const put = (tiles: Placed[], changes?: Changes) => {
    const changed = squares.map((faces) => [...faces]);
    for (const { row, column, face } of tiles) changed[row][column] = face;
    edit.value = { squares: changed, board, changes };
  };
  return {
    squares,
    phonies: data?.diagram.phonies,
    error,
    put,
    show: (faces: string[][]) => (edit.value = { squares: faces, board: state().board }),
    forget: () => (edit.value = undefined),
  };
}

/** A position that is typed or pasted as text. */
export function useOpener() {
  const draft = useDraft<{ text?: string; error?: Message }>(state(), {});
  const opened = useSignal<{ into: State; reply: Warned } | undefined>(undefined);
  const open = async (position: string) => {
    const from = state();
    try {
      const { reply, changes } = await readWithItsSettings((fields) =>
        ask('scrabble/position', { ...fields, position }),
      );
      if (state() !== from) return;
      reset({ ...changes, ...stateOf(reply.diagram) });
      opened.value = { into: state(), reply };
      showSoon('board');
    } catch (error) {
      draft.value = { text: position, error: asMessage(error) };
    }
  };
  const onPaste = (event: ClipboardEvent) => {
    if (event.clipboardData?.files.length) return;
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.split(/[/\n]/).length < MIN_ROWS) return;
    event.preventDefault();
    open(text);
  };
  return {
    draft,
    open,
    onPaste,
    warned: opened.value?.into === state() ? opened.value.reply : undefined,
  };
}

/** Shows the position as CGP, and takes another in its place. */
export function CgpField({
  position,
  opener: { draft, open },
}: {
  position?: string;
  opener: ReturnType<typeof useOpener>;
}) {
  const text = draft.value.text ?? position ?? '';
  const isTyped = draft.value.text !== undefined;
  // A position that arrives after the focus must also give way to what is typed or pasted.
  useLayoutEffect(() => {
    const field = document.activeElement;
    if (!isTyped && field instanceof HTMLInputElement && field.id === 'cgp') field.select();
  }, [position, isTyped]);
  return (
    <InlineForm action={t('Open')} onSubmit={() => open(text)}>
      <TextField
        name="cgp"
        label={t('Position as CGP')}
        class="code"
        value={text}
        error={draft.value.error}
        set={(text) => (draft.value = { text })}
        onFocus={(event) => event.currentTarget.select()}
      />
    </InlineForm>
  );
}
