// The first page: a door to each game.

import clsx from 'clsx';
import { host } from '../core/host';
import { t } from '../core/i18n';
import { link, notes } from '../core/route';
import { type Section, sections } from './pages';

export function HomePage() {
  const { engine } = host;
  return (
    <>
      <div class="hero">
        <h1>{t('The best move, at once.')}</h1>
        <p>{t('Solve, play and study three word games, with no need of the internet.')}</p>
        <GamesInProgress />
      </div>
      <div class="doors">
        {sections().map((section) => (
          <Door {...section} />
        ))}
      </div>
      <p class="footnote">
        {t('The games’ names are their owners’ trademarks.')}{' '}
        {engine.reference && <a href={engine.reference}>{t('API for programs')}</a>}
      </p>
    </>
  );
}

function GamesInProgress() {
  return (
    <div class="buttons centred">
      {sections().flatMap(({ id, name: game, pages }) =>
        pages
          .filter(({ path }) => notes(path).isInProgress)
          .map(({ path, name }) => (
            <a class="button primary" data-game={id} href={link(path)}>
              {t('Continue')}: {game} · {name}
            </a>
          )),
      )}
    </div>
  );
}

function Door({ id, title, summary, pages }: Section) {
  const mottoes = {
    wheel: t('SP_N'),
    hangman: t('GU_S_'),
    scrabble: t('BINGO'),
    words: t('W?RD*'),
  };
  return (
    <section class="door" data-game={id}>
      <div class="motto" aria-hidden>
        {[...mottoes[id]].map((sign) => (
          <span>{sign !== '_' && sign}</span>
        ))}
      </div>
      <div class="door-text">
        <h2>{title}</h2>
        <p>{summary}</p>
        <div class="buttons">
          {pages.map(({ path, name }, index) => (
            <a class={clsx('button', index === 0 && 'primary')} href={link(path)}>
              {name}
            </a>
          ))}
        </div>
      </div>
    </section>
  );
}
