"""Finding and checking words."""

# Generated from the operations' schemas by `.ci/python generate`. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from ._calls import Operation
from ._requests import StrPath, WordList
from ._results import Result, Table, field

__all__ = [
    "CheckResponse",
    "CheckWord",
    "FindResponse",
    "Word",
    "check",
    "find",
]


class Word(Result):
    """A word that a search found."""

    blanks: str | None = field()
    """The letters for which blanks stand, if any do."""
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


def find(
    pattern: str | None = None,
    *,
    exact: bool = False,
    family: bool | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    lexicon: WordList | None = None,
    max_length: int | None = None,
    min_length: int | None = None,
    rack: str | None = None,
    regex: str | None = None,
    sort: Literal["score", "length", "alphabet"] | None = None,
    top: int | None = None,
) -> FindResponse:
    """Find words by rack, pattern, regex and length, in any combination.

    Args:
        pattern: The whole word, with `_`, `.` or `?` for one letter and `*` for any run. With a rack, its
            letters are on the board and use no tiles.
        exact: Use the whole rack: exact anagrams.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        max_length: The most letters in a word.
        min_length: The fewest letters in a word.
        rack: The tiles to make words from, with `?` for a blank.
        regex: A regular expression that must match somewhere in the word.
        sort: The order of the words. Default: score with a rack, else alphabet.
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


_OPERATIONS = {
    "find": Operation("words/find", FindResponse, [], has_seed=False),
    "check": Operation("words/check", CheckResponse, ["words"], has_seed=False),
}
