// What users have kept: links, and the browser's storage. These must work in every release, so add
// cases here and change none.

import { expect, test } from './app';

const BOARD = '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15';
const RECORD =
  '%23player1+a+Ann%0A%23player2+b+Bob%0A>a:+ACT+8G+CAT+%2B10+10%0A>b:+S+8G+...S+%2B6+6';

/** Each link, the values that its fields show, and texts on its page. */
const LINKS: [string, Record<string, string | boolean>, string[]][] = [
  [
    'words?language=en&lexicon=pets&family=true&rack=cats&pattern=*&regex=t&min_length=2&max_length=4&exact=true&sort=length&top=1&check=dog',
    {
      Rack: 'cats',
      Pattern: '*',
      'Regular expression': 't',
      Shortest: '2',
      Longest: '4',
      'Use the whole rack': true,
      Length: true,
      'Leave out offensive words': true,
    },
    ['2 words', 'Show more', 'in the list'],
  ],
  [
    'words?language=en&lexicon=pets&pattern=___&min_rank=1&max_rank=1&sort=probability',
    { 'From rank': '1', 'To rank': '1', Likeliest: true },
    ['1 word', 'ACT'],
  ],
  [
    'words/quiz?language=en&lexicon=pets&words=cat,dog',
    { 'Your own words': 'cat,dog' },
    ['0 due, 2 new'],
  ],
  [
    'wheel/solve?language=en&board=W_EE_+OF+FO___NE&called=S&category=Title&money=700&wedge=500&wild_card=true',
    {
      Category: 'Title',
      'Your money': '700',
      'Wedge, if spun': '500',
      'Wild Card: a fourth consonant': true,
    },
    ['WHEEL OF FORTUNE'],
  ],
  ['wheel/solve?language=en&board=_AT&rows=+_AT|++++&tossup=true', { 'Toss-up': true }, []],
  [
    'wheel/solve?language=en&board=T____+__R___T&bonus=true&called=CDMA',
    { 'Bonus round': true },
    ['Your picks'],
  ],
  [
    'wheel/play?language=en&mode=rounds&rounds=1&opponent=novice&seed=1&hint=true&fast=true',
    { 'Show advice': true, 'No pauses': true },
    ['Round 1'],
  ],
  [
    'wheel/drill?language=en&mode=bonus&rounds=2&seed=1&moves=category+1|pick+CDMA|pass&seen=99&clock=true',
    { 'Time the bonus round': true },
    ['Nobody solved it', 'choose a category'],
  ],
  [
    'wheel/play?language=en&mode=rounds&rules=show&seed=1&moves=solve+A+B+C&sealed=1bb3ebfe311e8c41d3759e076b6e596c2e8bb4a536b38229ddd93fffdb8c1ea10ffdc3bec4315',
    {},
    ['A B C'],
  ],
  [
    'hangman/helper?language=en&lexicon=pets&board=_at&missed=s&lives_left=2&strategy=consistent',
    { Missed: 's', 'Lives at the start': '3', Strategy: 'consistent' },
    ['1 word fits', '2 lives left'],
  ],
  ['hangman/helper?language=en&board=5&missed=s&lives=9', {}, ['8 lives left']],
  [
    'hangman/lab?language=en&lexicon=pets&strategies=length,overall&baseline=overall&seed=1',
    { 'Compare with': 'overall' },
    ['Points against overall'],
  ],
  [
    'hangman/play?language=en&lexicon=pets&level=evil&lives=4&seed=1&moves=z|q&hint=true',
    { Evil: true, Lives: '4', 'Show each letter’s chance': true },
    ['2 lives left'],
  ],
  ['hangman/play?language=en&theme=food&seed=1&dealt=2', { Theme: 'food' }, ['3 of']],
  ['hangman/guess?language=en&lexicon=pets&length=3&moves=a:2|z:no', {}, ['Missed: Z']],
  [
    'hangman/lab?language=en&lexicon=pets&strategies=overall&lives=26&games=2&min_length=3&max_length=3&seed=1',
    { Lives: '26', Games: '2', Shortest: '3', Longest: '3' },
    ['100.0%'],
  ],
  [
    `scrabble/board?language=en&lexicon=pets&rules=wwf&board=${BOARD}&rack=S&their_rack=DOG&score=5&their_score=12&scoreless=1&sort=score&seconds=10&top=20`,
    {
      'Rule set': 'wwf',
      'Rank by': 'score',
      'Think for': '10',
      'Position as CGP': `${BOARD} S/DGO 5/12 1 lex pets; ld english; bdn wwf;`,
    },
    ['2 legal plays'],
  ],
  [
    'scrabble/play?language=en&lexicon=pets&rules=kelimelik&bonus_square=A1&opponent=beginner&challenge=double&computer_starts=true',
    {
      'Bonus square': 'A1',
      Opponent: 'beginner',
      'Words that are not in the list': 'double',
      'The computer starts': true,
    },
    [],
  ],
  ['scrabble/play?language=en&lexicon=pets&seed=1&moves=pass|pass', {}, ['Save as GCG']],
  ['scrabble/play?language=tr&rules=kelimelik&seed=1&moves=pass|pass', {}, ['+25']],
  [
    'scrabble/play?language=en&lexicon=pets&seed=1&moves=pass|pass&rules_version=2',
    {},
    ['Save as GCG'],
  ],
  [
    `scrabble/follow?language=en&lexicon=pets&game=1&name=Ann&position=${BOARD}+/+5/12&opponent_starts=true&history=pass&rack=DOG`,
    {},
    ['Ann', 'Type your 4 new tiles.'],
  ],
  ['wheel/play?language=en&mode=rounds&seed=1&moves=spin', {}, ['Free Play']],
  [
    'hangman/helper?language=en&family=false&board=___&ruled_out=the,and',
    { 'Wrong words': 'the,and', 'Leave out offensive words': false },
    [],
  ],
  [
    `scrabble/review?language=en&lexicon=pets&gcg=${RECORD}&turn=2&order=worst`,
    { 'Worst first': true },
    ['Ann – Bob', 'Move 2 of 2'],
  ],
];

test('old links keep their meaning', async ({ app, page }) => {
  for (const [link, fields, texts] of LINKS) {
    await test.step(link, async () => {
      await page.goto(`${app.url}#/${link}`);
      await app.settled();
      for (const [label, value] of Object.entries(fields)) {
        if (typeof value === 'boolean')
          await expect(app.field(label)).toBeChecked({ checked: value });
        else await expect(app.field(label)).toHaveValue(value);
      }
      for (const text of texts) await expect(page.locator('#page')).toContainText(text);
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  }
});

test('old preferences keep their meaning', async ({ app, page }) => {
  await page.addInitScript(() => {
    const kept = { theme: 'dark', locale: 'tr', language: 'en', lexicon: 'pets', family: 'true' };
    for (const [name, value] of Object.entries(kept)) localStorage[`wordwright.${name}`] = value;
  });
  await app.open('words');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('lang', 'tr');
  expect(await app.state()).toEqual({ language: 'en', lexicon: 'pets', family: 'true' });
});
