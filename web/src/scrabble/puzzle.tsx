// A mistake from one of the user's games, set again: they lay a move, and the coach answers.

import { useLayoutEffect } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import { language } from '../core/catalog';
import { showSoon, useDraft } from '../core/hooks';
import { plural, t } from '../core/i18n';
import { amend, state, update } from '../core/route';
import type { Reply } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Columns, Stack, Status } from '../ui/cards';
import { Problem, Waiting } from '../ui/notes';
import { Board } from './board';
import { CoachWords } from './coach';
import { LayingHint, RackRow, useLaying } from './laying';
import type { Lesson } from './lessons';
import { MoveName } from './moves';
import { adopting, settings } from './settings';
import { Scores } from './sheet';
import type { Diagram, Position } from './types';
import { playerName } from './verdict';

type Answer = Reply<'scrabble/explain'>;

interface Props {
  lesson: Lesson;
  /** From 1. */
  number: number;
  total: number;
}

export function Puzzle(props: Props) {
  const { game, position: cgp, last_play } = props.lesson;
  const position = { ...settings(game.from), position: cgp, last_play };
  const { data, error } = useAnswer('scrabble/position', position);
  // The keys for a blank, and what typed letters mean, go by the page's language.
  const wanted = data?.diagram.language;
  const isForeign = wanted && wanted !== language(state()).language;
  useLayoutEffect(() => {
    if (isForeign) amend(adopting({ language: wanted }));
  }, [isForeign, wanted]);
  useLayoutEffect(() => scrollTo(0, 0), []);
  if (data) return <Attempt {...props} diagram={data.diagram} position={position} />;
  return error ? (
    <Stack>
      <Problem error={error} />
      <Button onPress={leave}>{t('Close')}</Button>
    </Stack>
  ) : (
    <Waiting />
  );
}

function leave() {
  update({ puzzle: undefined, topic: undefined });
}

/** How a try stands, without giving the answer away. */
function remark({ attempt }: Answer, { topic }: Lesson): string {
  const worse = t('There is a better move. Try again.');
  return {
    right: t('Right!'),
    as_good: t('Right: that is about as good.'),
    may_be_as_good: t('That may be as good; the search could not tell.'),
    slightly_worse: t('Good: the best move is only slightly better.'),
    repeat: topic === 'phony' ? worse : t('That is the move of the game. Try again.'),
    seems_worse: t('There seems to be a better move. Try again.'),
    worse,
  }[attempt ?? 'worse'];
}

function Attempt(props: Props & { diagram: Diagram; position: Position }) {
  const { lesson, number, total, diagram, position } = props;
  const tried = useDraft<string | undefined>(lesson.position, undefined);
  const hasGivenUp = useDraft(lesson.position, false);
  const check = (move: string) => {
    tried.value = move;
    laying.clear();
  };
  const laying = useLaying({ diagram, position, rack: diagram.rack, onEnter: check });
  // A play that was challenged off came to a pass.
  const instead_of = lesson.topic === 'phony' ? 'pass' : lesson.played.text;
  const { data, error, pending } = useAnswer(
    'scrabble/explain',
    tried.value && {
      ...position,
      move: tried.value,
      against: lesson.best.text,
      instead_of,
      seed: 1,
    },
  );
  const isSolved = data?.is_solved;
  const misses = useDraft(lesson.position, 0);
  // A slip in laying the tiles is free, but a guess at a word is not.
  const miss = error?.key === 'phony_words' ? error : !isSolved && data;
  useLayoutEffect(() => {
    if (miss) misses.value++;
  }, [miss, misses]);
  const isOver = isSolved || hasGivenUp.value;
  const next = () => {
    if (number < total) update({ puzzle: number + 1 });
    else leave();
    showSoon('puzzle');
  };
  const hint = laying.thrown ? (
    <p class="hint">{t('Choose the tiles to throw back.')}</p>
  ) : (
    <LayingHint />
  );
  return (
    <div class="table-top play">
      <Columns>
        <Stack>
          <div class="bar" id="puzzle">
            <div class="title">
              <h2>{t('Puzzle {n} of {total}', { n: number, total })}</h2>
              <p class="hint">{t('{n} in the bag', { n: diagram.bag })}</p>
            </div>
            <Scores scores={diagram.scores} other={t('Opponent')} active={0} />
            <Button onPress={leave}>{t('Close')}</Button>
          </div>
          <Board
            diagram={diagram}
            preview={isOver ? lesson.best.placed : laying.placed}
            editor={isOver ? undefined : laying.typist}
          />
          {!isOver && <RackRow laying={laying} />}
        </Stack>
        <Stack>
          <div class="card dock verdict-lines">
            <div class="buttons tight fill">
              {isOver ? (
                <Button primary onPress={next}>
                  {number < total ? t('Next puzzle') : t('Done')}
                </Button>
              ) : (
                <>
                  <Button primary off={!laying.hasMove} onPress={() => laying.submit(check)}>
                    {t('Check it')}
                  </Button>
                  {laying.thrown ? (
                    <Button onPress={laying.clear}>{t('Cancel')}</Button>
                  ) : (
                    <Button onPress={laying.startExchange}>{t('Exchange')}</Button>
                  )}
                  <Button onPress={() => check('pass')}>{t('Pass')}</Button>
                  <Button onPress={() => (hasGivenUp.value = true)}>{t('Show the answer')}</Button>
                </>
              )}
            </div>
            {!isOver && (
              <Problem error={laying.complaint ?? (laying.isBegun ? undefined : error)} />
            )}
            {pending && <Waiting />}
            {data && !hasGivenUp.value && (
              <div class={isSolved ? 'good' : undefined}>
                <Status>
                  <MoveName move={data.played} /> {data.played.score}. {remark(data, lesson)}
                </Status>
              </div>
            )}
            {misses.value > 0 && (
              <p class="hint">{plural(misses.value, '{n} wrong try', '{n} wrong tries')}</p>
            )}
            {isOver ? <Solution lesson={lesson} /> : !tried.value && hint}
          </div>
        </Stack>
      </Columns>
    </div>
  );
}

function Solution({ lesson }: { lesson: Lesson }) {
  const { best, played, player } = lesson;
  return (
    <>
      <p>
        {t('Best')}: <MoveName move={best} /> {best.score}
      </p>
      <p>
        {t('In the game, {name}', { name: playerName(player) })}: <MoveName move={played} />{' '}
        {played.score}
      </p>
      <CoachWords of={lesson} />
    </>
  );
}
