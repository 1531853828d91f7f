// One turn of a followed game. Beside the board stands what is needed next: keys for the opponent's
// word, keys for the user's new tiles, or the user's best moves.

import type { ComponentChildren } from 'preact';
import { useAnswer } from '../core/ask';
import { useDraft, usePageKeys } from '../core/hooks';
import { plural, t } from '../core/i18n';
import { signsOf, spell } from '../core/letters';
import { state, update } from '../core/route';
import type { Message } from '../engine/engine';
import { Button, Pressable } from '../ui/buttons';
import { Columns, type Parent, Stack, Status } from '../ui/cards';
import { BackspaceKey, Key, LetterKeys, typedLetter } from '../ui/keys';
import { Problem } from '../ui/notes';
import { LanguageOffer } from '../ui/offer';
import { AdviceView, OwnMove } from './advice';
import { Board } from './board';
import { EMPTIED, type Followed, type View } from './followed';
import { type Laying, playLabel, useLaying } from './laying';
import { MoveName } from './moves';
import { settings } from './settings';
import { BLANK, Tile, UnseenCard, tileName } from './tiles';
import type { Candidate, Diagram } from './types';
import { TypistKeys } from './typist';
import { useAdvice } from './use-advice';

type Rack = ReturnType<typeof useRack>;

export function lastPlay({ turns }: View) {
  const last = turns.findLast(({ text }) => text);
  return last?.kind === 'play' ? last : undefined;
}

/** The user's rack: what they kept, and then what they type. */
function useRack({ diagram, unknown_tiles }: View) {
  const read = () => signsOf((state().rack ?? diagram.rack).replace(EMPTIED, ''));
  const size = signsOf(diagram.rack).length + unknown_tiles;
  const set = (faces: string[]) => update({ rack: spell(faces) || EMPTIED }, 'rack');
  return {
    faces: read(),
    text: spell(read()),
    missing: size - read().length,
    add: (face: string) => read().length < size && set([...read(), face]),
    remove: (slot = -1) => set(read().toSpliced(slot, 1)),
  };
}

interface Props extends Parent {
  game: Followed;
  view: View;
  /** It stands above the board. */
  bar: ComponentChildren;
}

/** The children come after what the turn needs. */
export function FollowedTurn({ game, view, bar, children }: Props) {
  const { diagram } = view;
  const isOurs = view.to_move === 0;
  const rack = useRack(view);
  const last = lastPlay(view);
  const board = { ...settings(), position: diagram.position };
  const position = { ...board, rack: rack.text, last_play: isOurs ? last?.text : undefined };
  const checked = useAnswer('scrabble/position', { ...board, rack: rack.text });
  const isMending = useDraft(view, false);
  const isReady = isOurs && rack.missing <= 0 && !checked.error && !isMending.value;
  const advice = useAdvice(position, isReady ? checked.data?.diagram : undefined);

  const play = (move: string) => (isOurs ? game.playOurs : game.playTheirs)(rack.text, move);
  const own = isOurs ? rack.text : undefined;
  const laying = useLaying({ diagram, position: board, rack: own, onEnter: play });
  const compare = (move: string) => {
    advice.compare(move);
    laying.clear();
  };
  const canLay = isReady || !isOurs;
  const isLaying = canLay && laying.isBegun;
  const playButton = (move?: Candidate) => (
    <Button primary off={!move || game.isBusy} onPress={() => move && play(move.text)}>
      {playLabel(move?.kind === 'play' ? move.score : undefined)}
    </Button>
  );
  const submitButton = (label: string) => (
    <Button primary off={!laying.hasMove || game.isBusy} onPress={() => laying.submit(play)}>
      {label}
    </Button>
  );

  let dock;
  if (isLaying && isOurs)
    dock = (
      <OwnMove laying={laying} onCompare={compare} onCancel={laying.clear}>
        {submitButton(playLabel(laying.score, laying.thrown))}
      </OwnMove>
    );
  else if (isLaying)
    dock = (
      <TheirWord laying={laying} refusal={game.refusal}>
        {submitButton(
          laying.score === undefined
            ? t('Add their word')
            : t('Add their word for {n}', { n: laying.score }),
        )}
      </TheirWord>
    );
  else if (isReady)
    dock = (
      <>
        <AdviceView advice={advice} action={playButton}>
          <Pressable
            class="small-rack"
            aria-label={t('Change your tiles: {tiles}', { tiles: rack.text })}
            onPress={() => (isMending.value = true)}
          >
            {rack.faces.map((face) => (
              <Tile face={face} diagram={diagram} />
            ))}
          </Pressable>
        </AdviceView>
        <div class="buttons tight fill">
          <Button onPress={laying.startExchange}>{t('Exchange')}</Button>
          <Button off={game.isBusy} onPress={() => play('pass')}>
            {t('Pass')}
          </Button>
        </div>
      </>
    );
  else
    dock = (
      <NewTiles view={view} rack={rack} error={game.refusal ?? checked.error}>
        {!isOurs && (
          <Button off={game.isBusy} onPress={() => play('pass')}>
            {t('They passed or exchanged')}
          </Button>
        )}
        {isMending.value && <Button onPress={() => (isMending.value = false)}>{t('Done')}</Button>}
      </NewTiles>
    );
  return (
    <Columns>
      <Stack>
        {bar}
        <Board
          diagram={diagram}
          recent={last?.placed}
          phonies={diagram.phonies}
          editor={canLay ? laying.typist : undefined}
          {...(isLaying ? { preview: laying.placed } : advice.view)}
        />
      </Stack>
      <Stack>
        <section class="card dock" aria-label={isOurs ? t('Your turn.') : t('Their turn.')}>
          {isReady && <Problem error={game.refusal} />}
          {dock}
        </section>
        {children}
        <UnseenCard diagram={checked.latest?.diagram ?? diagram} />
      </Stack>
    </Columns>
  );
}

/** The line above the keys. An error takes its place, and does not move the keys. */
function Prompt({ error, children }: Parent & { error?: Message | string }) {
  return (
    <div class="above-keys">
      {error ? <Problem error={error} /> : <div class="hint">{children}</div>}
    </div>
  );
}

/** The child is the button that enters the word. */
function TheirWord({ laying, refusal, children }: Parent & { laying: Laying; refusal?: Message }) {
  const error = laying.complaint ?? refusal;
  return (
    <>
      <Prompt error={error}>{t('Type their word. The same square again turns the arrow.')}</Prompt>
      <div class="buttons tight fill">
        <Button onPress={laying.clear}>{t('Cancel')}</Button>
        {children}
      </div>
      <TypistKeys typist={laying.typist} />
    </>
  );
}

function prompt({ to_move, turns }: View, { missing }: Rack): ComponentChildren {
  if (to_move) {
    return missing > 0
      ? t('Type your new tiles, or choose where their word starts.')
      : t('Choose the square where their word starts.');
  }
  const last = turns.at(-1);
  return (
    <>
      {last?.kind === 'pass' && `${t('They passed or exchanged')}. `}
      {last && last.kind !== 'pass' && (
        <>
          <MoveName move={last} /> {last.score}.{' '}
        </>
      )}
      {missing > 0
        ? plural(missing, 'Type your {n} new tile.', 'Type your {n} new tiles.')
        : t('Choose a tile to take it off.')}
    </>
  );
}

/** The rack while it is typed. The children are buttons beside it. */
function NewTiles(props: Parent & { view: View; rack: Rack; error?: Message }) {
  const { view, rack, error, children } = props;
  // A letter of another language, which may be the game's as long as that has no move.
  const foreign = useDraft(view, '');
  usePageKeys((event) => {
    const letter = typedLetter(event);
    if (letter || event.key === BLANK) rack.add(letter?.capital ?? BLANK);
    else if (event.key === 'Backspace' && !event.defaultPrevented) rack.remove();
    else if (/^\p{L}$/u.test(event.key) && !view.turns.length) foreign.value = event.key;
  });
  return (
    <>
      <Prompt error={error}>
        <Status>{prompt(view, rack)}</Status>
      </Prompt>
      <LanguageOffer text={foreign.value} />
      <div class="buttons tight beside-rack">
        <RackSlots rack={rack} diagram={view.diagram} />
        {children}
      </div>
      <LetterKeys
        label={t('Your new tiles')}
        size="small"
        look={() => ({ off: rack.missing <= 0 })}
        onPress={({ capital }) => rack.add(capital)}
      >
        <Key mark="tool wide" off={rack.missing <= 0} onPress={() => rack.add(BLANK)}>
          {t('Blank')}
        </Key>
        <BackspaceKey onPress={() => rack.remove()} />
      </LetterKeys>
    </>
  );
}

function RackSlots({ rack, diagram }: { rack: Rack; diagram: Diagram }) {
  return (
    <div class="rack" role="group" aria-label={t('Your tiles')}>
      {rack.faces.map((face, slot) => (
        <Pressable
          once
          class="rack-tile"
          aria-label={t('Take {tile} off', { tile: tileName(face, diagram) })}
          onPress={() => rack.remove(slot)}
        >
          <Tile face={face} diagram={diagram} />
        </Pressable>
      ))}
      {Array.from({ length: rack.missing }, () => (
        <span class="tile empty" />
      ))}
    </div>
  );
}
