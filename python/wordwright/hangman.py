"""Hangman: hints, games and studies of strategies."""

# Generated from the operations' schemas by `.ci/python generate`. Do not edit.

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Literal

from ._calls import Operation
from ._native import Turn
from ._requests import OwnPlayer, Players, StrPath, WordList
from ._results import Result, Table, field

__all__ = [
    "Chart",
    "Claim",
    "Comparison",
    "Doubt",
    "Finding",
    "GameResponse",
    "GuessResponse",
    "HardWord",
    "HardestLength",
    "HintResponse",
    "LengthResult",
    "Letter",
    "LivesNeeded",
    "OptimalResponse",
    "Settings",
    "SimulateResponse",
    "SimulateResult",
    "Step",
    "Theme",
    "ThemesResponse",
    "TraceResponse",
    "Turn",
    "Word",
    "game",
    "guess",
    "hint",
    "optimal",
    "simulate",
    "themes",
    "trace",
]


class Letter(Result):
    """A letter that may be in the word."""

    letter: str = field()
    """The letter, in lower case."""
    probability: float = field()
    """The chance that it hits."""


class Word(Result):
    """A word that fits the board."""

    probability: float = field()
    """The chance that it is the secret."""
    word: str = field()
    """The word or phrase, in lower case."""


class HintResponse(Result):
    """The result of `hangman.hint`."""

    board: str = field()
    """The board as it was read, in lower case, with `_` for a hidden cell."""
    letter: str | None = field()
    """The letter to play, in lower case. There is none if the board is complete, or if the strategy needs a word
    that fits and the list has none.
    """
    letters: Table[Letter] = field(Letter, is_list=True)
    """The likeliest letters. A strategy that looks ahead need not play the first."""
    lives_left: int = field()
    """The misses that would still lose the game."""
    misses: int = field()
    """The wrong letters and words so far."""
    total: int = field()
    """How many words of the list fit, whatever `top` is. For a phrase the count saturates."""
    unknown_probability: float | None = field()
    """The chance that `best` gives to the secret not being in the list."""
    whole_word: str | None = field()
    """The word to guess whole, once `best` is sure enough of it."""
    win_probability: float | None = field()
    """The share of the words that fit which `optimal` wins."""
    words: Table[Word] = field(Word, is_list=True)
    """The likeliest words. Of equally likely ones, the commoner come first."""


class Chart(Result):
    """One chart."""

    name: str = field()
    """Its file's name, less `.svg`, such as `win-rate-by-lives`."""
    svg: str = field()
    """A whole SVG document, with no script and no link."""
    title: str = field()
    """What it shows, for people."""


class Comparison(Result):
    """Two strategies on the games that both have played."""

    baseline: str = field()
    """The strategy that it is compared with."""
    baseline_wins: int = field()
    """Of those, the games that the baseline won."""
    effect: Literal["better", "worse", "slight", "equal", "unclear"] = field()
    """What the gain amounts to."""
    games: int = field()
    """The games that both played."""
    strategy: str = field()
    """The strategy, as a request names it."""
    win_rate_gain: float = field()
    """The strategy's share of games won, less the baseline's."""
    win_rate_gain_interval: list[float] | None = field()
    """A 95% interval for that, if it is an estimate."""
    wins: int = field()
    """Of those, the games that the strategy won."""


class HardWord(Result):
    """A word that took many misses."""

    misses: int = field()
    """The misses before it was found."""
    word: str = field()
    """The word, in lower case."""


class HardestLength(Result):
    """For `hard_words`, the length with the lowest win rate, of those with 20 games or more."""

    games: int = field()
    """The games played."""
    guesses: int = field()
    """The guesses in all games, hits included."""
    guesses_in_wins: int = field()
    """The guesses in the games that were won."""
    length: int = field()
    """The words' length."""
    misses: int = field()
    """The misses in all games."""
    wins: int = field()
    """The games won."""


class Finding(Result):
    """The answer to a question about the strategies."""

    comparison: Comparison | None = field(Comparison)
    """That strategy beside the one that the question sets against it."""
    games: int = field()
    """The games that it played."""
    hardest: Table[HardWord] = field(HardWord, is_list=True, absent=())
    """For `hard_words`, those with most misses."""
    hardest_length: HardestLength | None = field(HardestLength)
    """For `hard_words`, the length with the lowest win rate, of those with 20 games or more."""
    question: Literal["winner", "counting", "length", "pattern", "misses", "copies", "hard_words"] = field()
    """The question."""
    strategy: str = field()
    """The strategy that the answer is about, as a request names it."""
    text: str = field()
    """The answer in English, with its figures."""
    wins: int = field()
    """The games that it won."""


class SimulateResult(Result):
    """One strategy's results. Guesses and misses count as if play went on until the word was found."""

    by_length: Table[HardestLength] = field(HardestLength, is_list=True)
    """The results for each length that had games, shortest first."""
    count_by: Literal["words", "occurrences", "text"] = field()
    """What it counted."""
    games: int = field()
    """The games played."""
    games_by_misses: list[int] = field()
    """The games that had no miss, one miss, two and so on."""
    guesses: int = field()
    """The guesses in all games, hits included."""
    hardest: Table[HardWord] = field(HardWord, is_list=True)
    """The `top` words with most misses."""
    misses: int = field()
    """The misses in all games."""
    strategy: str = field()
    """The strategy's name."""
    win_rate_interval: list[float] | None = field()
    """Wilson's 95% interval for the share of games won, if that is an estimate: the secrets were drawn, or the work
    was stopped.
    """
    wins: int = field()
    """The games won."""


class Settings(Result):
    """The settings under which the results hold."""

    by_frequency: bool = field()
    """Whether each was drawn as often as it is used."""
    family: bool = field()
    """Whether slurs and obscenities were left out."""
    guesses: int | None = field()
    """The limit on all guesses, if that was the limit."""
    language: str = field()
    """The language's code."""
    lexicon: str | None = field()
    """The name of the guesser's list, without any folders. None is the language's usual list."""
    lives: int | None = field()
    """The limit on misses, if that was the limit."""
    max_length: int = field()
    """The length of the longest secret."""
    min_length: int = field()
    """The length of the shortest secret."""
    only_unknown: bool = field()
    """Whether the secrets are only those that the guesser's list lacks."""
    secrets: str | None = field()
    """The name of the secrets' list, if that is another."""
    seed: int | None = field()
    """The seed, if the secrets were drawn."""


class SimulateResponse(Result):
    """The result of `hangman.simulate`."""

    charts: Table[Chart] = field(Chart, is_list=True, absent=())
    """The charts, if `inline_charts` was set."""
    comparisons: Table[Comparison] = field(Comparison, is_list=True)
    """Each other strategy beside the baseline."""
    csv_text: str | None = field()
    """A row for each game and strategy, if `inline_csv` was set."""
    findings: Table[Finding] = field(Finding, is_list=True)
    """The answer to each question whose strategies have played."""
    planned_games: int = field()
    """The games that each strategy was to play."""
    report_html: str | None = field()
    """The report's page, if `inline_report` was set."""
    results: Table[SimulateResult] = field(SimulateResult, is_list=True)
    """One result for each strategy, in the request's order. If the work was stopped, a result may have fewer games
    than planned, or none. Its games are then a fair sample.
    """
    seed: int | None = field()
    """The seed, if the secrets were drawn."""
    settings: Settings = field(Settings)
    """The settings under which the results hold."""


class LivesNeeded(Result):
    """The lives that win every word, if `fewest_lives` was set."""

    at_least: int = field()
    """With fewer lives, every strategy loses some word."""
    at_most: int = field()
    """With this many, some strategy loses none."""


class LengthResult(Result):
    """The result of best play on the words of one length."""

    games: int = field()
    """The number of words."""
    length: int = field()
    """The words' length."""
    lives_needed: LivesNeeded | None = field(LivesNeeded)
    """The lives that win every word, if `fewest_lives` was set."""
    proved: bool = field()
    """Whether those two are equal."""
    wins: int = field()
    """The games that the best strategy found wins."""
    wins_at_most: int = field()
    """No strategy wins more."""


class OptimalResponse(Result):
    """The result of `hangman.optimal`."""

    by_length: Table[LengthResult] = field(LengthResult, is_list=True)
    """The same for each length that has words, shortest first."""
    games: int = field()
    """The number of words."""
    proved: bool = field()
    """Whether those two are equal."""
    wins: int = field()
    """The games that the best strategy found wins."""
    wins_at_most: int = field()
    """No strategy wins more."""


class Step(Result):
    """One guess of a `Trace`, spelled out for people."""

    board: str = field()
    """The board after it."""
    hit: bool = field()
    """Whether the word holds it."""
    letter: str = field()
    """The letter, in lower case."""
    total: int = field()
    """How many words of the list fit that board."""


class TraceResponse(Result):
    """The result of `hangman.trace`."""

    guesses: int = field()
    """The guesses that it takes to find the word, past the limit if need be."""
    misses: int = field()
    """The misses among those."""
    secret: str = field()
    """The word, in lower case."""
    steps: Table[Step] = field(Step, is_list=True)
    """The guesses up to the end of the game."""
    won: bool = field()
    """Whether it was found within the limit. `presence` may name it before the board is complete."""


class GameResponse(Result):
    """The result of `hangman.game`."""

    advice: HintResponse | None = field(HintResponse)
    """The hint, with all its letters, if `hint` was set and the game goes on."""
    board: str = field()
    """The board, in lower case, with `_` for a hidden cell."""
    clue: str | None = field()
    """The theme's title."""
    deck_size: int | None = field()
    """The number of secrets in a theme or a short list. Raise `dealt` by one for the next."""
    lives: int = field()
    """The lives at the start."""
    lives_left: int = field()
    """The misses that would still lose the game."""
    missed: str = field()
    """The letters that missed, in alphabetical order."""
    open_letters: list[str] = field()
    """The letters that have not been guessed."""
    ruled_out: list[str] = field()
    """The whole words that were guessed and are wrong, in their order."""
    sealed: str = field()
    """The secret, not readable at a glance. A game that is kept with it outlasts a change of list."""
    secret: str | None = field()
    """The word, once the game is over."""
    seed: int = field()
    """The seed, to be sent again with the next move."""
    status: Literal["playing", "won", "lost"] = field()
    """Whether the game goes on."""
    verdicts: list[Literal["hit", "miss", "repeat"]] = field()
    """The reply to each entry of the history."""


class Claim(Result):
    """What an answer says, spelled out for people."""

    cells: list[int] | None = field()
    """Its cells, counted from 1. A miss has none."""
    letter: str | None = field()
    """The letter, as a capital."""
    is_secret: bool | None = field()
    """Whether it is."""
    word: str | None = field()
    """The word, in lower case."""


class Doubt(Result):
    """An answer that is wrong if a certain word is the secret."""

    answer: int = field()
    """The answer's number, from 1."""
    said: str = field()
    """What the answer said, such as `A in cells 2 and 6`."""
    word: str = field()
    """The word."""


class GuessResponse(Result):
    """The result of `hangman.guess`."""

    board: str = field()
    """The board, in lower case, with `_` for a hidden cell."""
    claims: Table[Claim] = field(Claim, is_list=True)
    """What each answer says, in their order."""
    doubts: Table[Doubt] = field(Doubt, is_list=True, absent=())
    """The answers that are not true of `secret`. Without a secret, once no word of the list fits: the one answer
    that keeps out the commonest word which would.
    """
    is_listed: bool | None = field()
    """Whether the list has `secret`, if that was given and is one plain word."""
    letter: str | None = field()
    """The letter that the program guesses next, unless it guesses the whole word."""
    lives: int = field()
    """The lives at the start."""
    lives_left: int = field()
    """The misses that would still lose the game."""
    missed: str = field()
    """The letters that missed, in alphabetical order."""
    ruled_out: list[str] = field()
    """The whole words that were guessed and are wrong, in their order."""
    status: Literal["playing", "won", "lost"] = field()
    """Whether the game goes on, and if not, how it went for the program."""
    total: int = field()
    """How many words of the list fit. With 0, the list lacks the word or an answer is wrong."""
    whole_word: str | None = field()
    """The whole word, if that is its next guess."""


class Theme(Result):
    """One theme."""

    clue: str = field()
    """The clue that the player gets, in the theme's language."""
    name: str = field()
    """What a game's `theme` calls it."""
    total: int = field()
    """How many words and phrases it has."""


class ThemesResponse(Result):
    """The result of `hangman.themes`."""

    themes: Table[Theme] = field(Theme, is_list=True)
    """The themes."""


def hint(
    board: str,
    *,
    family: bool | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    lives: int | None = None,
    lives_left: int | None = None,
    missed: str | None = None,
    ruled_out: Iterable[str] | None = None,
    seconds: float | None = None,
    strategy: str | None = None,
    top: int | None = None,
) -> HintResponse:
    """Get the best letter for a board, with each letter's chance and the words that fit.

    Args:
        board: The board, with `_`, `.`, `?` or `-` for a hidden cell, or just the words' lengths: `7`, `3,5`.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        lives: The lives at the start. Each wrong letter or word has cost one. Default: 6.
        lives_left: The misses that would lose the game, in place of `lives`.
        missed: The letters that were guessed and are not in the word.
        ruled_out: Whole words that were guessed and are wrong. Their punctuation may be left out.
        seconds: The most time for the search of `optimal` or `lookahead`. Default: no limit.
        strategy: best, optimal, lookahead, entropy, spelling, presence, consistent, exclusion, pattern, length
            or overall. Default: best.
        top: How many letters and words to list, or 0 for all. Default: 10.
    """
    return _OPERATIONS["hint"].call(locals())  # type: ignore[no-any-return]


def simulate(
    *,
    baseline: str | Callable[[Turn], object] | None = None,
    by_frequency: bool = False,
    count_by: Literal["words", "occurrences", "text"] | None = None,
    csv: StrPath | None = None,
    family: bool | None = None,
    games: int | None = None,
    guesses: int | None = None,
    inline_charts: bool = False,
    inline_csv: bool = False,
    inline_report: bool = False,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    lives: int | None = None,
    max_length: int | None = None,
    min_length: int | None = None,
    only_unknown: bool = False,
    replace: bool = False,
    report: StrPath | None = None,
    secrets: WordList | None = None,
    seed: int | None = None,
    strategies: Players[Turn] | None = None,
    svg_folder: StrPath | None = None,
    top: int | None = None,
) -> SimulateResponse:
    """Play strategies against every word of a list, or against random ones, and compare them.

    Args:
        baseline: The strategy that each other is compared with. It plays too. Default: consistent if that plays,
            or else the first.
        by_frequency: Draw each word as often as it is used, instead of all alike.
        count_by: What the counting strategies count, where they do not say. Default: words.
        csv: Write a row for each game and strategy to this file.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        games: Draw this many random secrets. Default: every word once.
        guesses: Limit all guesses, hits included, instead of the misses.
        inline_charts: Put the charts into the JSON response, as SVG text.
        inline_csv: Put the table that `csv` writes into the JSON response.
        inline_report: Put the page that `report` writes into the JSON response.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        lives: The miss with this number loses. Default: 6.
        max_length: Leave longer words out, of the guesser's list too.
        min_length: Leave shorter words out, of the guesser's list too.
        only_unknown: Of those, keep only the words that the guesser's list lacks.
        replace: Let an output replace any file. Default: only one that ends in .csv, .html or .svg, as it does.
        report: Write a self-contained page of charts to this file.
        secrets: Take the secrets from this lexicon or word list instead of the guesser's. It may also be an
            iterable of its entries.
        seed: The seed of the draw. Default: a random one, which is reported.
        strategies: The strategies, such as `best,pattern:occurrences`. Default: overall, length, pattern,
            exclusion and consistent, by words and by occurrences unless `count_by` is given. A function from a
            `Turn` to a move can play too.
        svg_folder: Write each chart as an SVG file into this folder.
        top: How many of the hardest words to list, or 0 for all. Default: 10.
    """
    return _OPERATIONS["simulate"].call(locals())  # type: ignore[no-any-return]


def optimal(
    *,
    family: bool | None = None,
    fewest_lives: bool = False,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    lives: int | None = None,
    max_length: int | None = None,
    min_length: int | None = None,
    replace: bool = False,
    seconds: float | None = None,
    tree: StrPath | None = None,
) -> OptimalResponse:
    """Prove the most games that any strategy can win, with every word the secret once.

    Args:
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        fewest_lives: Also find the fewest lives with which every word of each length is won.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        lives: The miss with this number loses. Default: 6.
        max_length: The most letters in a word.
        min_length: The fewest letters in a word.
        replace: Let the tree replace a file that is there.
        seconds: Stop after this long, and give bounds for what is not proved. Default: no limit, but 60 for the
            fewest lives.
        tree: Write the decision tree to this file, as JSON.
    """
    return _OPERATIONS["optimal"].call(locals())  # type: ignore[no-any-return]


def trace(
    secret: str,
    *,
    family: bool | None = None,
    guesses: int | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    lives: int | None = None,
    strategy: str | OwnPlayer[Turn] | None = None,
) -> TraceResponse:
    """Show how a strategy plays against one word.

    Args:
        secret: The word to be found. It need not be in the list.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        guesses: Limit all guesses, hits included, instead of the misses.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        lives: The miss with this number loses. Default: 6.
        strategy: The strategy, as for a hint. Default: best. A function from a `Turn` to a move can play too.
    """
    return _OPERATIONS["trace"].call(locals())  # type: ignore[no-any-return]


def game(
    *,
    dealt: int | None = None,
    difficulty: Literal["easy", "medium", "hard"] | None = None,
    evil: bool = False,
    family: bool | None = None,
    hint: bool = False,
    history: Iterable[str] | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    lives: int | None = None,
    max_length: int | None = None,
    min_length: int | None = None,
    sealed: str | None = None,
    secret: str | None = None,
    seed: int | None = None,
    theme: str | None = None,
    words: Iterable[str] | None = None,
) -> GameResponse:
    """Guess the program's word.

    Args:
        dealt: How many secrets of a theme or a short list this seed has already set. Default: 0.
        difficulty: How hard the word is. Default: medium.
        evil: Let the setter change its word for as long as another fits all its answers.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        hint: Add `advice` for the board that results. It uses only what the player can see.
        history: The guesses so far, each a letter or the whole word.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        lives: The miss with this number loses. Default: 6.
        max_length: The most letters in the word. Default: 10, unless the fewest are given.
        min_length: The fewest letters in the word. Default: 5, unless the most are given.
        sealed: The `sealed` of the game's last response, which then takes the place of the seed's word.
        secret: A word or phrase of your own, for somebody else to guess. In a terminal, leave it out after the
            flag to type it unseen.
        seed: The seed that picks the word. Default: a random one, which is reported.
        theme: Play a theme, such as animals, with the theme as the clue. `hangman themes` lists them.
        words: Words and phrases of your own to play through.
    """
    return _OPERATIONS["game"].call(locals())  # type: ignore[no-any-return]


def guess(
    board: str,
    *,
    answers: Iterable[str] | None = None,
    family: bool | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    lives: int | None = None,
    secret: str | None = None,
    strategy: str | None = None,
) -> GuessResponse:
    """Think of a word, and let the program guess it.

    Args:
        board: The word's length, a phrase's lengths such as `3,5` or `3-5`, or the empty board, such as `___'_`.
        answers: The guesses so far with their answers: `e:no`, `a:2 6` or `a:_a___a_`, and `hangman:yes`.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        lives: The miss with this number loses. Default: 6.
        secret: The word, to check the answers against. The guesser does not look at it.
        strategy: The strategy, as for a hint. Default: best.
    """
    return _OPERATIONS["guess"].call(locals())  # type: ignore[no-any-return]


def themes(
    *,
    language: StrPath | None = None,
) -> ThemesResponse:
    """List the themes that a game can be played on.

    Args:
        language: The language: en, tr, or another, which may have no themes. Default: en.
    """
    return _OPERATIONS["themes"].call(locals())  # type: ignore[no-any-return]


_OPERATIONS = {
    "hint": Operation("hangman/hint", HintResponse, ["ruled_out"], has_seed=False),
    "simulate": Operation("hangman/simulate", SimulateResponse, ["strategies"], has_seed=True),
    "optimal": Operation("hangman/optimal", OptimalResponse, [], has_seed=False),
    "trace": Operation("hangman/trace", TraceResponse, [], has_seed=False),
    "game": Operation("hangman/game", GameResponse, ["history", "words"], has_seed=True),
    "guess": Operation("hangman/guess", GuessResponse, ["answers"], has_seed=False),
    "themes": Operation("hangman/themes", ThemesResponse, [], has_seed=False),
}
