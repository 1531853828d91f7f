"""Finding and checking words."""

# Generated from the operations' schemas by `.ci/python generate`. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from ._calls import Operation
from ._requests import StrPath, WordList
from ._results import Result, Table, field

__all__ = [
    "Anagram",
    "CheckResponse",
    "CheckWord",
    "DefineResponse",
    "DefineWord",
    "FindResponse",
    "Meaning",
    "ProgressResponse",
    "QuizResponse",
    "Word",
    "check",
    "define",
    "find",
    "progress",
    "quiz",
]


class Word(Result):
    """A word that a search found."""

    alphagram: str | None = field()
    """Its letters in alphabetical order, in capitals, if they were asked for."""
    back_hooks: list[str] | None = field()
    """The letters that make a word when put after it, if they were asked for."""
    blanks: str | None = field()
    """The letters for which blanks stand, if any do."""
    front_hooks: list[str] | None = field()
    """The letters that make a word when put before it, if they were asked for."""
    probability: float | None = field()
    """The chance of drawing it from a full bag, if the search went by that."""
    rank: int | None = field()
    """Its place by that chance among the list's words of its length, from 1."""
    score: int = field()
    """The sum of its tiles' values, in which a blank counts 0."""
    word: str = field()
    """The word, in lower case."""


class FindResponse(Result):
    """The result of `words.find`."""

    total: int = field()
    """How many words were found, whatever `top` is."""
    words: Table[Word] = field(Word, is_list=True)
    """The first `top` of them."""


class CheckWord(Result):
    """The verdict on one word."""

    back_hooks: list[str] = field()
    """The letters that make a word when put after it."""
    front_hooks: list[str] = field()
    """The letters that make a word when put before it."""
    score: int = field()
    """The sum of its tiles' values."""
    valid: bool = field()
    """Whether it is in the list, whatever `family` is. Another list may well differ."""
    word: str = field()
    """The word, in lower case."""


class CheckResponse(Result):
    """The result of `words.check`."""

    valid: bool = field()
    """Whether every word is in the list, as a challenge asks."""
    words: Table[CheckWord] = field(CheckWord, is_list=True)
    """The words, in the order given."""


class Meaning(Result):
    """One meaning of a word."""

    lemma: str | None = field()
    """The word that `text` defines, if the one asked for is a form of it, as GEESE or HUGELY is."""
    part_of_speech: Literal["noun", "verb", "adjective", "adverb", "interjection", "preposition", "pronoun", "conjunction"] | None = field()
    """The word's role, if it is known."""
    text: str = field()
    """The definition."""


class DefineWord(Result):
    """A word with its meanings. That it has some does not show that it is in any list."""

    meanings: Table[Meaning] = field(Meaning, is_list=True)
    """Up to four meanings, the commonest first. There are none if none is known."""
    offensive: bool = field()
    """Whether it has none because `family` is on and it is a slur or an obscenity."""
    word: str = field()
    """The word, in lower case."""


class DefineResponse(Result):
    """The result of `words.define`."""

    words: Table[DefineWord] = field(DefineWord, is_list=True)
    """The words, in the order given."""


class Anagram(Result):
    """The question, unless none is due."""

    alphagram: str = field()
    """Its letters in alphabetical order, in capitals."""
    found_words: list[str] = field()
    """The guesses that were right, in lower case."""
    over: bool = field()
    """Whether all were found, or the learner gave up."""
    solved: bool = field()
    """Whether all were found with no wrong guess."""
    total: int = field()
    """How many words they make."""
    words: Table[Word] = field(Word, is_list=True)
    """Once it is over, the answers with their hooks."""
    wrong_words: list[str] = field()
    """The guesses that have these letters and are not in the list. Other guesses cost nothing."""


class QuizResponse(Result):
    """The result of `words.quiz`."""

    anagram: Anagram | None = field(Anagram)
    """The question, unless none is due."""
    cards: str | None = field()
    """The request's `cards`, with this answer if the question is over. Keep it, or give it to `words/progress` to
    store.
    """
    due: int = field()
    """How many were missed last time, or have waited long enough."""
    total: int = field()
    """The number of questions in the quiz."""
    unseen: int = field()
    """How many have never been answered."""
    wait_seconds: int | None = field()
    """The seconds until the first of the others is due, if there are any."""


class ProgressResponse(Result):
    """The result of `words.progress`."""

    due: int = field()
    """How many were missed last time, or have waited long enough."""
    total: int = field()
    """The number of questions that have been answered."""


def find(
    pattern: str | None = None,
    *,
    alphagrams: bool = False,
    exact: bool = False,
    family: bool | None = None,
    hooks: bool = False,
    keep_names: bool = False,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    max_length: int | None = None,
    max_rank: int | None = None,
    min_length: int | None = None,
    min_rank: int | None = None,
    rack: str | None = None,
    regex: str | None = None,
    sort: Literal["score", "length", "alphabet", "probability"] | None = None,
    top: int | None = None,
) -> FindResponse:
    """Find words by rack, pattern, regex, length and rank, in any combination.

    Args:
        pattern: The whole word, with `_`, `.` or `?` for one letter, `*` for any run and `[ao]` for one of a
            set. With a rack, its plain letters are on the board and use no tiles.
        alphagrams: Show each word's letters in alphabetical order, as the order `probability` does anyway.
        exact: Use the whole rack: exact anagrams.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        hooks: Show the letters that make another word before and after each.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        max_length: The most letters in a word.
        max_rank: The last such rank.
        min_length: The fewest letters in a word.
        min_rank: The first rank by the chance of drawing a word, among the list's words of its length.
        rack: The tiles to make words from, with `?` for a blank.
        regex: A regular expression that must match somewhere in the word.
        sort: The order of the words. Default: probability with a rank, score with a rack, else alphabet.
        top: How many words to list, or 0 for all. Default: 50.
    """
    return _OPERATIONS["find"].call(locals())  # type: ignore[no-any-return]


def check(
    words: Iterable[str],
    *,
    family: bool | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
) -> CheckResponse:
    """Check whether words are in the list, and show their hooks.

    Args:
        words: The words to check.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
    """
    return _OPERATIONS["check"].call(locals())  # type: ignore[no-any-return]


def define(
    words: Iterable[str],
    *,
    family: bool | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
) -> DefineResponse:
    """Say what words mean.

    Args:
        words: The words to define.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
    """
    return _OPERATIONS["define"].call(locals())  # type: ignore[no-any-return]


def quiz(
    pattern: str | None = None,
    *,
    alphagram: str | None = None,
    cards: str | None = None,
    exact: bool = False,
    family: bool | None = None,
    give_up: bool = False,
    history: Iterable[str] | None = None,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    max_length: int | None = None,
    max_rank: int | None = None,
    min_length: int | None = None,
    min_rank: int | None = None,
    rack: str | None = None,
    regex: str | None = None,
    time: int | None = None,
    words: Iterable[str] | None = None,
) -> QuizResponse:
    """Ask the anagrams of a search or of some words, and bring misses back on a spaced schedule.

    With neither, it asks what is due from earlier quizzes.

    Args:
        pattern: Ask the words that fit this pattern, as in `words find`.
        alphagram: The question that is being answered. Default: the next one is chosen.
        cards: The learner's progress as CSV, which may be empty. Default: the progress that is stored.
        exact: Use the whole rack.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        give_up: Show its answers, and count it as missed.
        history: The guesses at it so far.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        max_length: The most letters in a word.
        max_rank: The last such rank.
        min_length: The fewest letters in a word.
        min_rank: The first rank by the chance of drawing a word, among the list's words of its length.
        rack: Ask the words that these tiles make, with `?` for a blank.
        regex: Ask the words in which this regular expression matches.
        time: The time, in seconds since 1970. Default: now.
        words: Ask these words, before those of any search.
    """
    return _OPERATIONS["quiz"].call(locals())  # type: ignore[no-any-return]


def progress(
    file: StrPath | None = None,
    *,
    cards: str | None = None,
    output: StrPath | None = None,
    replace: bool = False,
    reset: bool = False,
) -> ProgressResponse:
    """Show, export or import the progress of your quizzes.

    Args:
        file: An export to import. Where both have a question, the later answer counts.
        cards: The same as text, such as the `cards` that `words/quiz` gave.
        output: Export the progress to this CSV file.
        replace: Overwrite that file if it exists.
        reset: Forget the stored progress, after any export and before any import.
    """
    return _OPERATIONS["progress"].call(locals())  # type: ignore[no-any-return]


_OPERATIONS = {
    "find": Operation("words/find", FindResponse, [], has_seed=False),
    "check": Operation("words/check", CheckResponse, ["words"], has_seed=False),
    "define": Operation("words/define", DefineResponse, ["words"], has_seed=False),
    "quiz": Operation("words/quiz", QuizResponse, ["history", "words"], has_seed=False),
    "progress": Operation("words/progress", ProgressResponse, [], has_seed=False),
}
