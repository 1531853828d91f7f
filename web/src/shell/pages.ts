// The app's pages, by game.

import type { FunctionComponent } from 'preact';
import { t } from '../core/i18n';
import { HangmanGuessPage } from '../hangman/guess';
import { HangmanHelperPage } from '../hangman/helper';
import { HangmanLabPage } from '../hangman/lab';
import { HangmanPlayPage } from '../hangman/play';
import { ScrabbleFollowPage } from '../scrabble/follow';
import { ScrabbleLearnPage } from '../scrabble/learn';
import { ScrabblePlayPage } from '../scrabble/play';
import { ScrabbleReviewPage } from '../scrabble/review';
import { ScrabbleStudyPage } from '../scrabble/study';
import { WheelDrillPage, WheelPlayPage } from '../wheel/play';
import { WheelSolvePage } from '../wheel/solve';
import { QuizPage } from '../words/quiz';
import { WordsPage } from '../words/search';

export interface Page {
  path: string;
  name: string;
  view: FunctionComponent;
  /** A study uses the whole list unless it is told otherwise. */
  isStudy?: boolean;
}

export interface Section {
  id: 'wheel' | 'hangman' | 'scrabble' | 'words';
  name: string;
  title: string;
  summary: string;
  pages: Page[];
}

export function sections(): Section[] {
  return [
    {
      id: 'wheel',
      name: t('Wheel'),
      title: t('Wheel of Fortune'),
      summary: t('Solve any board, learn when to spin, buy or solve, and play the whole show.'),
      pages: [
        { path: 'wheel/solve', name: t('Solver'), view: WheelSolvePage },
        { path: 'wheel/play', name: t('Play'), view: WheelPlayPage },
        { path: 'wheel/drill', name: t('Drills'), view: WheelDrillPage },
      ],
    },
    {
      id: 'hangman',
      name: t('Hangman'),
      title: t('Hangman'),
      summary: t('See each letter’s chance, play on either side, and race strategies.'),
      pages: [
        { path: 'hangman/helper', name: t('Helper'), view: HangmanHelperPage },
        { path: 'hangman/play', name: t('You guess'), view: HangmanPlayPage },
        { path: 'hangman/guess', name: t('It guesses'), view: HangmanGuessPage },
        { path: 'hangman/lab', name: t('Laboratory'), view: HangmanLabPage, isStudy: true },
      ],
    },
    {
      id: 'scrabble',
      name: 'Scrabble',
      title: 'Scrabble',
      summary: t(
        'Get the best move from a screenshot, review your games, and take on the computer.',
      ),
      pages: [
        { path: 'scrabble/follow', name: t('Follow'), view: ScrabbleFollowPage },
        { path: 'scrabble/board', name: t('Board'), view: ScrabbleStudyPage },
        { path: 'scrabble/play', name: t('Play'), view: ScrabblePlayPage },
        { path: 'scrabble/review', name: t('Review'), view: ScrabbleReviewPage },
        { path: 'scrabble/learn', name: t('Learn'), view: ScrabbleLearnPage },
      ],
    },
    {
      id: 'words',
      name: t('Words'),
      title: t('Words'),
      summary: t('Search by rack or pattern, see hooks and meanings, and learn words in a quiz.'),
      pages: [
        { path: 'words', name: t('Search'), view: WordsPage },
        { path: 'words/quiz', name: t('Quiz'), view: QuizPage },
      ],
    },
  ];
}
