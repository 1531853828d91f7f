// A game's events and standings, in words.

import { money, plural, t } from '../core/i18n';
import { Scoreboard } from '../ui/cards';
import { categoryName } from './categories';
import { wedgeName } from './spinner';
import type { GameEvent, View } from './types';

export const USER = 0;

const EVENTS_SHOWN = 40;

export function playerName(seat: number): string {
  return seat === USER ? t('You') : t('Computer {n}', { n: seat });
}

export function sentence(event: GameEvent): string {
  return 'seat' in event ? `${playerName(event.seat)}: ${tell(event)}` : tell(event);
}

function tell(event: GameEvent): string {
  const amount = money('amount' in event ? event.amount : 0);
  const titled = (title: string, category: string) =>
    category ? `${title}: ${categoryName(category)}` : title;
  const copies = ({ letter, count }: { letter: string; count: number }) =>
    `${letter}, ${count ? plural(count, '{n} copy', '{n} copies') : t('not there')}`;
  switch (event.kind) {
    case 'tossup':
      return titled(
        event.amount ? t('Toss-up for {amount}', { amount }) : t('Tie-breaker'),
        event.category,
      );
    case 'sweep':
      return t('won all three toss-ups, and {amount} more', { amount });
    case 'tie':
      return t('A tie: {players}', { players: event.leaders.map(playerName).join(', ') });
    case 'round':
      return titled(t('Round {round}', { round: event.round }), event.category);
    case 'bonus':
      return titled(t('Bonus round'), event.category);
    case 'spin':
      return t('spun {wedge}', { wedge: wedgeName(event.wedge) });
    case 'call':
      return (
        t('called {letter}', { letter: copies(event) }) + (event.amount ? ` (+${amount})` : '')
      );
    case 'buy':
      return t('bought {letter}', { letter: copies(event) });
    case 'repeat':
      return t('repeated {letter}', { letter: event.letter });
    case 'wild_card_won':
      return t('won the Wild Card');
    case 'wild_card_used':
      return t('used the Wild Card');
    case 'no_consonants':
      return t('No consonants remain');
    case 'no_vowels':
      return t('No vowels remain');
    case 'pass':
      return t('passed');
    case 'stalemate':
      return t('got a Free Play to break the deadlock');
    case 'speed_up':
      return t('Speed-up: each consonant pays {amount}', { amount });
    case 'pick':
      return t('picked {pick}', { pick: event.pick });
    case 'wrong':
      return t('answered {text}, which is wrong', { text: event.text });
    case 'solve':
      return event.amount
        ? t('solved {text} for {amount}', { text: event.text, amount })
        : t('solved {text}', { text: event.text });
    case 'unsolved':
      return t('Nobody solved it: {text}', { text: event.text });
  }
}

/** The latest events, newest first. */
export function Story({ events }: { events: GameEvent[] }) {
  const lines = events.slice(-EVENTS_SHOWN).toReversed();
  return (
    <ol class="story" tabIndex={0} aria-label={t('What has happened')}>
      {lines.map((event) => (
        <li class={'seat' in event ? undefined : 'host'}>{sentence(event)}</li>
      ))}
    </ol>
  );
}

export function Standings({
  view,
  isAlone,
  hasRounds,
}: {
  view: View;
  isAlone: boolean;
  hasRounds: boolean;
}) {
  const isOver = view.phase === 'over';
  const showsHand = hasRounds && !isOver;
  const players = view.banked.slice(0, isAlone ? 1 : undefined).map((total, seat) => ({
    name: playerName(seat),
    score: money(showsHand ? view.money[seat] : total),
    remark: (
      <>
        {showsHand && t('{amount} banked', { amount: money(total) })}
        {!hasRounds &&
          t('{n} solved', { n: view.recap.filter((own) => own.solved_by === seat).length })}
        {seat === view.wild_card_seat && <span class="wild">{t('Wild Card')}</span>}
      </>
    ),
    isActive: isOver ? view.leaders.includes(seat) : seat === view.seat,
  }));
  return <Scoreboard players={players} />;
}
