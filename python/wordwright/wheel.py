"""Wheel of Fortune: solving, advice, matches and games."""

# Generated from the operations' schemas by `.ci/python generate`. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from ._calls import Operation
from ._requests import Players, Puzzles, StrPath, WordList
from ._results import Result, Table, field

__all__ = [
    "AdviseResponse",
    "AutoplayResponse",
    "AutoplayResult",
    "CalibrationRange",
    "Choice",
    "EvalResponse",
    "Event",
    "GameResponse",
    "Group",
    "LayoutResponse",
    "Letter",
    "PickResponse",
    "Reason",
    "Recap",
    "Slot",
    "Solution",
    "SolveResponse",
    "Turn",
    "TurnSolution",
    "advise",
    "autoplay",
    "eval",
    "game",
    "layout",
    "pick",
    "solve",
]


class Letter(Result):
    """What calling a letter would reveal."""

    expected_count: float = field()
    """The expected number of hidden cells that hold it."""
    letter: str = field()
    """The letter, in upper case."""
    probability: float = field()
    """The chance that a hidden cell holds it."""


class Solution(Result):
    """A phrase or a word that fits."""

    invented: bool = field()
    """Whether the solver made up the spelling of a word, which none of its lists holds."""
    probability: float = field()
    """The chance that it is right."""
    text: str = field()
    """In capitals, with the board's punctuation."""


class Slot(Result):
    """What one word of the board may be."""

    alternatives: Table[Solution] = field(Solution, is_list=True)
    """Likeliest first."""
    offset: int = field()
    """The place of its first cell on the board, counted from 0."""
    pattern: str = field()
    """The word as the board shows it."""


class SolveResponse(Result):
    """The result of `wheel.solve`."""

    board: str = field()
    """The board as it was read."""
    letters: Table[Letter] = field(Letter, is_list=True)
    """The letters that have not been called, likeliest first."""
    other_probability: float = field()
    """The chance that the answer is none of `solutions`."""
    slots: Table[Slot] = field(Slot, is_list=True)
    """The alternatives for each word that has a hidden letter, from left to right."""
    solutions: Table[Solution] = field(Solution, is_list=True)
    """The likeliest answers. They may hold words that no list has, even if `total` is 0."""
    total: int = field()
    """How many phrases of known words fit, up to `MAX_TOTAL`."""


class PickResponse(Result):
    """The result of `wheel.pick`."""

    board: str = field()
    """The board as it was read."""
    letters: Table[Letter] = field(Letter, is_list=True)
    """The letters that have not been called, likeliest first."""
    other_probability: float = field()
    """The chance that the answer is none of `solutions`."""
    pick: str = field()
    """Three consonants, or four with the Wild Card, and then a vowel, in upper case."""
    probability: float = field()
    """A cautious estimate of the chance that the first solution will then be right."""
    slots: Table[Slot] = field(Slot, is_list=True)
    """The alternatives for each word that has a hidden letter, from left to right."""
    solutions: Table[Solution] = field(Solution, is_list=True)
    """The likeliest answers. They may hold words that no list has, even if `total` is 0."""
    total: int = field()
    """How many phrases of known words fit, up to `MAX_TOTAL`."""


class Group(Result):
    """The figures for one round or one category."""

    accuracy: float = field()
    """The share on which the first solution was right."""
    boards: int = field()
    """The number of boards."""
    brier_score: float = field()
    """The mean squared error of the first solution's probability."""
    calibration_error: float = field()
    """The mean gap between the first solution's probability and its accuracy."""
    name: str = field()
    """As the file gives it."""
    top_ten_accuracy: float = field()
    """The share on which one of the first ten was."""


class CalibrationRange(Result):
    """The boards on which the first solution's probability lay in one range."""

    accuracy: float = field()
    """The share on which it was right."""
    boards: int = field()
    """The number of boards."""
    probability: float = field()
    """The mean probability of the first solution."""


class EvalResponse(Result):
    """The result of `wheel.eval`."""

    accuracy: float = field()
    """The share on which the first solution was right."""
    boards: int = field()
    """The number of boards."""
    brier_score: float = field()
    """The mean squared error of the first solution's probability."""
    by_category: Table[Group] = field(Group, is_list=True)
    """For each category, the most boards first."""
    by_round: Table[Group] = field(Group, is_list=True)
    """For each value of the column `round` or `set`, the most boards first."""
    calibration: Table[CalibrationRange] = field(CalibrationRange, is_list=True)
    """For each tenth of the range of probability that has any boards."""
    calibration_error: float = field()
    """The mean gap between the first solution's probability and its accuracy."""
    seed: int | None = field()
    """The seed, if toss-ups were made."""
    top_ten_accuracy: float = field()
    """The share on which one of the first ten was."""


class Reason(Result):
    """Why this is the best choice. Only the first has it."""

    amount: int = field()
    """What the choice's letter would earn if it is there, or else what a right answer would bank."""
    comeback: float = field()
    """The chance of still winning the round after losing the turn now."""
    confidence: float = field()
    """The chance that the likeliest answer is right."""
    kind: Literal["standings", "doubt", "more_to_earn", "safer_than_spin", "pays", "too_much_to_lose", "likely_enough", "too_unlikely"] = field()
    """What decides."""
    spin_risk: float = field()
    """The chance that a spin loses the turn, to the wheel or to a miss."""
    text: str = field()
    """The sentence, in English."""
    win_probability_for_money: float | None = field()
    """The chance of winning the game with the move that makes the most money, if that is known."""


class Choice(Result):
    """One thing that the player can do, and what it is worth."""

    action: Literal["spin", "call", "buy", "wild", "solve", "pass"] = field()
    """What to do."""
    expected_money: float = field()
    """The money that the player can expect to bank from this puzzle, playing on for money."""
    letter: str | None = field()
    """The letter, in upper case. For a spin, the one to call on an ordinary wedge."""
    probability: float | None = field()
    """The chance that the letter is there, or that the answer is right."""
    reason: Reason | None = field(Reason)
    """Why this is the best choice. Only the first has it."""
    text: str | None = field()
    """The answer to give."""
    win_probability: float | None = field()
    """The chance of winning the game, playing on to win, if the standings are known."""


class AdviseResponse(Result):
    """The result of `wheel.advise`."""

    choices: Table[Choice] = field(Choice, is_list=True)
    """The choices, best first."""


class AutoplayResult(Result):
    """How one player did."""

    mean_money: float = field()
    """The money banked in a game, on average."""
    player: Literal["novice", "casual", "standard", "advisor"] = field()
    """The player."""
    ties: int = field()
    """The games whose lead was shared."""
    win_rate: float = field()
    """The share of games won, with ties shared."""
    win_rate_interval: list[float] = field()
    """Wilson's 95% interval for `win_rate`."""
    wins: int = field()
    """The games won outright."""


class AutoplayResponse(Result):
    """The result of `wheel.autoplay`."""

    games: int = field()
    """How many games were played to their end."""
    results: Table[AutoplayResult] = field(AutoplayResult, is_list=True)
    """Each player's results, in the order of `players`."""
    seed: int = field()
    """The seed."""


class Event(Result):
    """Something that everybody in the studio sees or hears. In JSON, `kind` names the variant. A `seat` counts from
    0. Letters and answers are in upper case.
    """

    amount: int | None = field()
    category: str | None = field()
    kind: Literal["tossup", "round", "bonus", "spin", "call", "buy", "repeat", "wild_card_won", "wild_card_used", "no_consonants", "no_vowels", "pass", "stalemate", "speed_up", "pick", "wrong", "solve", "sweep", "tie", "unsolved"] = field()
    round: int | None = field()
    index: int | None = field()
    seat: int | None = field()
    wedge: Literal["bankrupt", "lose_a_turn", "free_play"] | int | None = field()
    """What a spin can land on. In JSON it is the amount, or the name as a string."""
    count: int | None = field()
    letter: str | None = field()
    pick: str | None = field()
    text: str | None = field()
    leaders: list[int] | None = field()


class Recap(Result):
    """A puzzle whose answer is known."""

    category: str = field()
    """Its category."""
    solved_by: int | None = field()
    """The seat that solved it, if one did."""
    text: str = field()
    """Its answer, in upper case."""


class GameResponse(Result):
    """The result of `wheel.game`."""

    amount: int | None = field()
    """What a consonant would pay now, or a toss-up's prize."""
    banked: list[int] = field()
    """The money won so far."""
    board: str = field()
    """The puzzle, with `_` for a hidden cell. It is empty while a bonus category is chosen."""
    called: str = field()
    """The letters that have been called, in upper case."""
    categories: list[str] = field()
    """The bonus categories on offer."""
    category: str = field()
    """The puzzle's category."""
    choices: Table[Choice] = field(Choice, is_list=True)
    """The advisor's choices, best first, if `hint` was set. The bonus round has none."""
    computer_move: str | None = field()
    """With `stepwise`, the move that the computer makes now, which may be the answer."""
    consonants_to_pick: int | None = field()
    """How many consonants to pick beside one vowel, when the bonus letters are due."""
    events: Table[Event] = field(Event, is_list=True)
    """All that has happened since the start."""
    history: list[str] = field()
    """The request's history, with the computer's moves added."""
    leaders: list[int] = field()
    """The seats that have banked most: once the game is over, its winners."""
    locked_out: list[int] = field()
    """The seats that are out of this toss-up, after a wrong answer or for not sharing the lead."""
    money: list[int] = field()
    """This round's money."""
    no_consonants: bool = field()
    """Whether the host has said that no consonants remain."""
    no_vowels: bool = field()
    """Whether the host has said that no vowels remain."""
    phase: Literal["choose", "consonant", "free_play", "speed_up_letter", "speed_up_solve", "tossup", "bonus_category", "bonus_pick", "bonus_solve", "over"] = field()
    """What the player in turn must decide."""
    recap: Table[Recap] = field(Recap, is_list=True)
    """The puzzles that have ended, in order, and who solved each."""
    rows: list[list[str]] = field()
    """The board's rows, with one string for each cell: a letter, `_`, punctuation, or a space where the cell is
    unused.
    """
    sealed: str = field()
    """The puzzles dealt so far, in a form that is not read at a glance. Sent back with the seed and the history, it
    keeps the game the same when the puzzles to draw from have changed.
    """
    seat: int = field()
    """Whose turn it is. Only with `stepwise` can it be the computer's while the game goes on."""
    seed: int = field()
    """The seed."""
    vowel_cost: int | None = field()
    """What a vowel costs, if the user can buy one now."""
    wheel: list[Literal["bankrupt", "lose_a_turn", "free_play"] | int] = field()
    """This round's wheel, in order."""
    wild_card_seat: int | None = field()
    """The seat that holds the Wild Card."""


class LayoutResponse(Result):
    """The result of `wheel.layout`."""

    board: str = field()
    """The board as it was read."""
    bonus_letters: str = field()
    """The letters that the bonus round gives, in upper case."""
    rows: list[list[str]] = field()
    """The rows, as `wheel/game` gives them. A puzzle that does not fit gets more or longer ones."""


class TurnSolution(Result):
    """An answer that a player may have in mind."""

    probability: float = field()
    """The chance that it is right."""
    text: str = field()
    """In capitals, with the board's punctuation."""


class Turn(Result):
    """What a player sees when it must move, with what the solver makes of the board."""

    amount: int | None = field()
    """What a consonant would pay now, or a toss-up's prize. In the phase `choose` there is an amount only if the
    Wild Card can be used.
    """
    banked: list[int] = field()
    """The money won so far, in the same order."""
    board: str = field()
    """The puzzle, with `_` for a hidden cell."""
    called: str = field()
    """The letters that have been called, in upper case."""
    category: str = field()
    """The puzzle's category."""
    consonants: Table[Letter] = field(Letter, is_list=True)
    """The consonants that may still be hidden, likeliest first. Empty if none remains."""
    money: list[int] = field()
    """This round's money: the player's own, then that of the next two."""
    phase: Literal["choose", "consonant", "free_play", "speed_up_letter", "speed_up_solve", "tossup", "bonus_category", "bonus_pick", "bonus_solve", "over"] = field()
    """What is to be decided."""
    round: int = field()
    """The round, from 1."""
    rounds: int = field()
    """The number of rounds in the game."""
    ruled_out: list[str] = field()
    """Wrong answers that fitted the board."""
    solutions: Table[TurnSolution] = field(TurnSolution, is_list=True)
    """The solver's likeliest answers, best first."""
    standard_move: str = field()
    """The move that the built-in player `standard` would make. It is always legal."""
    vowel_cost: int | None = field()
    """What a vowel costs, if the player can buy one now."""
    vowels: Table[Letter] = field(Letter, is_list=True)
    """The vowels that may still be hidden, likeliest first. Empty if none remains."""


def solve(
    board: str,
    *,
    archive: Puzzles | None = None,
    called: str | None = None,
    category: str | None = None,
    family: bool | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    neural: bool = False,
    neural_model: StrPath | None = None,
    ruled_out: Iterable[str] | None = None,
    top: int | None = None,
    tossup: bool = False,
    width: int | None = None,
) -> SolveResponse:
    """Find the likeliest answers to a board, and the letters to call.

    Args:
        board: The board, with `_` or `-` for a hidden letter, or the lengths of its words, such as "5 2 7".
        archive: Past puzzles, titles or names to learn from: a stored archive, or a CSV, TSV, JSON or text file.
            It may also be an iterable of its entries.
        called: The letters that have been called. Those that the board shows may be left out.
        category: The category, as the show words it or in your own words.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        neural: Re-rank the solutions with a neural language model, which is downloaded on first use (271 MB).
        neural_model: Re-rank with this model: a folder, or a name on Hugging Face. Default:
            HuggingFaceTB/SmolLM2-135M.
        ruled_out: Solutions that are known to be wrong. Their punctuation may be left out.
        top: How many solutions, letters and alternatives to list, or 0 for all. Default: 10.
        tossup: It is a toss-up, so a letter that is shown may be hidden elsewhere too.
        width: How many phrases the search keeps, up to 5000. Default: 150.
    """
    return _OPERATIONS["solve"].call(locals())  # type: ignore[no-any-return]


def pick(
    board: str,
    *,
    archive: Puzzles | None = None,
    called: str | None = None,
    category: str | None = None,
    family: bool | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    neural: bool = False,
    neural_model: StrPath | None = None,
    ruled_out: Iterable[str] | None = None,
    rules: StrPath | None = None,
    top: int | None = None,
    tossup: bool = False,
    width: int | None = None,
    wild_card: bool = False,
) -> PickResponse:
    """Choose the bonus round's letters that give the best chance of then solving.

    The letters that the round gives, RSTLNE, always count as called.

    Args:
        board: The board, with `_` or `-` for a hidden letter, or the lengths of its words, such as "5 2 7".
        archive: Past puzzles, titles or names to learn from: a stored archive, or a CSV, TSV, JSON or text file.
            It may also be an iterable of its entries.
        called: The letters that have been called. Those that the board shows may be left out.
        category: The category, as the show words it or in your own words.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        neural: Re-rank the solutions with a neural language model, which is downloaded on first use (271 MB).
        neural_model: Re-rank with this model: a folder, or a name on Hugging Face. Default:
            HuggingFaceTB/SmolLM2-135M.
        ruled_out: Solutions that are known to be wrong. Their punctuation may be left out.
        rules: The rules that name the given letters. Default: show.
        top: How many solutions, letters and alternatives to list, or 0 for all. Default: 10.
        tossup: It is a toss-up, so a letter that is shown may be hidden elsewhere too.
        width: How many phrases the search keeps, up to 5000. Default: 150.
        wild_card: The player holds the Wild Card, which buys a fourth consonant.
    """
    return _OPERATIONS["pick"].call(locals())  # type: ignore[no-any-return]


def eval(
    puzzles: Puzzles,
    *,
    archive: Puzzles | None = None,
    called: str | None = None,
    family: bool | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    neural: bool = False,
    neural_model: StrPath | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    top: int | None = None,
    tossup: bool = False,
) -> EvalResponse:
    """Measure the solver's accuracy and calibration on puzzles whose answers are known.

    Args:
        puzzles: The puzzles: a stored archive, or a CSV, TSV, JSON or text file. Its column `board`, if it has
            one, gives the boards. It may also be an iterable of its entries.
        archive: Other puzzles, for the solver to learn from. It may also be an iterable of its entries.
        called: The letters that are called on the other boards. Default: RSTLNECDMA, or in another language the
            file's ten commonest.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        neural: Re-rank the solutions with a neural language model, which is downloaded on first use (271 MB).
        neural_model: Re-rank with this model: a folder, or a name on Hugging Face. Default:
            HuggingFaceTB/SmolLM2-135M.
        seconds: Stop after this long, and report on the random sample solved so far.
        seed: The seed of the toss-ups. Default: a random one, which is reported.
        top: How many rounds and categories to list, or 0 for all. Default: 20.
        tossup: Show a random half of the cells of those boards instead.
    """
    return _OPERATIONS["eval"].call(locals())  # type: ignore[no-any-return]


def advise(
    board: str,
    *,
    archive: Puzzles | None = None,
    banked: Iterable[int] | None = None,
    called: str | None = None,
    category: str | None = None,
    family: bool | None = None,
    free_play: bool = False,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    money: Iterable[int] | int | None = None,
    neural: bool = False,
    neural_model: StrPath | None = None,
    no_consonants: bool = False,
    no_vowels: bool = False,
    rivals: Literal["people", "solver"] | None = None,
    round: int | None = None,
    ruled_out: Iterable[str] | None = None,
    rules: StrPath | None = None,
    speed_up: bool = False,
    top: int | None = None,
    tossup: bool = False,
    wedge: int | None = None,
    width: int | None = None,
    wild_card: bool = False,
) -> AdviseResponse:
    """Say whether to spin, buy a vowel or solve, and which letter to call.

    Args:
        board: The board, with `_` or `-` for a hidden letter, or the lengths of its words, such as "5 2 7".
        archive: Past puzzles, titles or names to learn from: a stored archive, or a CSV, TSV, JSON or text file.
            It may also be an iterable of its entries.
        banked: The three players' banked money, in the same order. With it the advice plays to win the game;
            without, for this round's money.
        called: The letters that have been called. Those that the board shows may be left out.
        category: The category, as the show words it or in your own words.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        free_play: You have just spun Free Play.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        money: This round's money: yours, then if you like that of the next two players. Default: 0.
        neural: Re-rank the solutions with a neural language model, which is downloaded on first use (271 MB).
        neural_model: Re-rank with this model: a folder, or a name on Hugging Face. Default:
            HuggingFaceTB/SmolLM2-135M.
        no_consonants: The host has said that no consonants remain.
        no_vowels: The host has said that no vowels remain.
        rivals: How soon the other two players see the answer. Default: people.
        round: The round, from 1. Default: 1.
        ruled_out: Solutions that are known to be wrong. Their punctuation may be left out.
        rules: The rules: a TOML file, a stored rule set, show or show-2015. Default: show.
        speed_up: You are to call a letter in the speed-up, in which a consonant pays `wedge`.
        top: How many choices to list, or 0 for all. Default: 5.
        tossup: It is a toss-up, so a letter that is shown may be hidden elsewhere too.
        wedge: The amount that you have just spun, so that you must call a consonant. In a toss-up, the prize.
        width: How many phrases the search keeps, up to 5000. Default: 150.
        wild_card: You hold the Wild Card, and have just called a consonant that paid `wedge`.
    """
    return _OPERATIONS["advise"].call(locals())  # type: ignore[no-any-return]


def autoplay(
    *,
    family: bool | None = None,
    games: int | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    mode: Literal["show", "rounds", "tossup", "bonus"] | None = None,
    players: Players[Turn] | None = None,
    puzzles: Puzzles | None = None,
    rounds: int | None = None,
    rules: StrPath | None = None,
    seconds: float | None = None,
    seed: int | None = None,
) -> AutoplayResponse:
    """Compare computer players over seeded games, with seats and opener rotated.

    Args:
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        games: How many games to play. Default: 90.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        mode: The parts of the show. Default: show for a game, rounds for a match.
        players: The three players, in their order of play. Default: advisor,standard,standard. Built in: novice,
            casual, standard, advisor. A function from a `Turn` to a move can play too.
        puzzles: Your own puzzles: a file or a stored archive. Default: the built-in ones. It may also be an
            iterable of its entries.
        rounds: The number of rounds, or of puzzles in a drill. Default: the rules' rounds, or 5 puzzles.
        rules: The rules: a TOML file, a stored rule set, show or show-2015. Default: show.
        seconds: Stop after this long, with the games so far.
        seed: The seed of the puzzles and the spins. Default: a random one.
    """
    return _OPERATIONS["autoplay"].call(locals())  # type: ignore[no-any-return]


def game(
    *,
    family: bool | None = None,
    hint: bool = False,
    history: Iterable[str] | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    mode: Literal["show", "rounds", "tossup", "bonus"] | None = None,
    opponent: Literal["novice", "casual", "standard", "advisor"] | None = None,
    puzzles: Puzzles | None = None,
    rounds: int | None = None,
    rules: StrPath | None = None,
    sealed: str | None = None,
    seed: int | None = None,
    stepwise: bool = False,
) -> GameResponse:
    """Play a history through, let the computer take its turns, and show what the user may see.

    To move, send a response's `seed` and `history` back, with the move added.

    Args:
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        hint: Add the advisor's `choices` for the user's move.
        history: All three players' moves so far: `spin`, `call T`, `buy E`, `wild T`, `solve ANSWER`, `pass`,
            `category 1` or `pick CDMA`.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        mode: The parts of the show. Default: show for a game, rounds for a match.
        opponent: The strength of both computer players. Default: casual.
        puzzles: Your own puzzles: a file or a stored archive. Default: the built-in ones. It may also be an
            iterable of its entries.
        rounds: The number of rounds, or of puzzles in a drill. Default: the rules' rounds, or 5 puzzles.
        rules: The rules: a TOML file, a stored rule set, show or show-2015. Default: show.
        sealed: The `sealed` of the game's last response. Its puzzles then take the place of the seed's.
        seed: The seed of the puzzles and the spins. Default: a random one.
        stepwise: Stop before each of the computer's moves and give it as `computer_move`, to be sent back like
            the user's own. A display can then show the game a move at a time.
    """
    return _OPERATIONS["game"].call(locals())  # type: ignore[no-any-return]


def layout(
    board: str,
    *,
    family: bool | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    rules: StrPath | None = None,
    solved: bool = False,
) -> LayoutResponse:
    """Lay a puzzle out on the show's board.

    Args:
        board: The board, with `_` for a hidden letter, or the lengths of its words, such as "5 2 7".
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        rules: The rules that give the board's shape: a TOML file or a stored rule set. Default: show.
        solved: The board is an answer, so none of its dashes stands for a hidden letter.
    """
    return _OPERATIONS["layout"].call(locals())  # type: ignore[no-any-return]


_OPERATIONS = {
    "solve": Operation("wheel/solve", SolveResponse, ["ruled_out"], has_seed=False),
    "pick": Operation("wheel/pick", PickResponse, ["ruled_out"], has_seed=False),
    "eval": Operation("wheel/eval", EvalResponse, [], has_seed=True),
    "advise": Operation("wheel/advise", AdviseResponse, ["banked", "money", "ruled_out"], has_seed=False),
    "autoplay": Operation("wheel/autoplay", AutoplayResponse, ["players"], has_seed=True),
    "game": Operation("wheel/game", GameResponse, ["history"], has_seed=True),
    "layout": Operation("wheel/layout", LayoutResponse, [], has_seed=False),
}
