"""Word lists: storing, changing and comparing them."""

# Generated from the operations' schemas by `.ci/python generate`. Do not edit.

from __future__ import annotations

from collections.abc import Iterable

from ._calls import Operation
from ._requests import StrPath, WordList
from ._results import Result, Table, field

__all__ = [
    "AddResponse",
    "DefaultResponse",
    "DiffResponse",
    "EditResponse",
    "ExportResponse",
    "InfoResponse",
    "Language",
    "LengthResult",
    "Letter",
    "ListResponse",
    "RemoveResponse",
    "Word",
    "Words",
    "add",
    "default",
    "diff",
    "edit",
    "export",
    "info",
    "list",
    "remove",
]


class AddResponse(Result):
    """The result of `lexicon.add`."""

    built_in: bool = field()
    """Whether it comes with Wordwright."""
    family: bool = field()
    """Whether `family` is on with it, unless a request says otherwise."""
    has_meanings: bool = field()
    """Whether definitions come with it."""
    is_default: bool = field()
    """Whether the user has made it the default for its language."""
    language: str = field()
    """Its language's code."""
    name: str = field()
    """Its name."""
    total: int = field()
    """The number of words."""


class EditResponse(Result):
    """The result of `lexicon.edit`."""

    built_in: bool = field()
    """Whether it comes with Wordwright."""
    family: bool = field()
    """Whether `family` is on with it, unless a request says otherwise."""
    has_meanings: bool = field()
    """Whether definitions come with it."""
    is_default: bool = field()
    """Whether the user has made it the default for its language."""
    language: str = field()
    """Its language's code."""
    name: str = field()
    """Its name."""
    total: int = field()
    """The number of words."""


class RemoveResponse(Result):
    """The result of `lexicon.remove`."""

    name: str = field()
    """Its name."""


class DefaultResponse(Result):
    """The result of `lexicon.default`."""

    language: str = field()
    """Its language's code."""
    name: str = field()
    """The lexicon's name."""


class Letter(Result):
    """A letter of an alphabet."""

    capital: str = field()
    """Its capital."""
    letter: str = field()
    """The letter, in lower case."""
    points: int = field()
    """Its tile's value, or 0 in a language without tiles."""
    vowel: bool = field()
    """Whether it is a vowel."""


class Language(Result):
    """A language, with what a keyboard for it needs."""

    family: bool = field()
    """Whether `family` is on with its default lexicon, unless a request says otherwise."""
    language: str = field()
    """Its code, for a request's `language`."""
    letters: Table[Letter] = field(Letter, is_list=True)
    """Its letters, in alphabetical order."""
    name: str = field()
    """Its name."""


class ListResponse(Result):
    """The result of `lexicon.list`."""

    languages: Table[Language] = field(Language, is_list=True)
    """Their languages, each once."""
    lexicons: Table[AddResponse] = field(AddResponse, is_list=True)
    """The built-in lexicons, and then the stored ones."""


class LengthResult(Result):
    """The number of words of one length."""

    length: int = field()
    """The length, in letters."""
    total: int = field()
    """The number of words."""


class InfoResponse(Result):
    """The result of `lexicon.info`."""

    apostrophe_count: int = field()
    """How many had an apostrophe, which tile games leave out too."""
    by_length: Table[LengthResult] = field(LengthResult, is_list=True)
    """The number of words of each length that has any."""
    family: bool = field()
    """Whether `family` is on with it, unless a request says otherwise."""
    has_frequencies: bool = field()
    """Whether the words have frequencies."""
    language: str = field()
    """Its language's code."""
    name_count: int = field()
    """How many of them are names, which tile games leave out."""
    offensive_count: int = field()
    """How many are slurs or obscenities, which `family` leaves out."""
    total: int = field()
    """The number of words."""


class ExportResponse(Result):
    """The result of `lexicon.export`."""

    text: str | None = field()
    """The list, unless it went to a file."""
    total: int = field()
    """The number of words."""


class Word(Result):
    """A word that only one of the lexicons has."""

    word: str = field()
    """The word, in lower case."""


class Words(Result):
    """The words that only the second has."""

    total: int = field()
    """How many there are, whatever `top` is."""
    words: Table[Word] = field(Word, is_list=True)
    """The first `top` of them, shortest first."""


class DiffResponse(Result):
    """The result of `lexicon.diff`."""

    added: Words = field(Words)
    """The words that only the second has."""
    removed: Words = field(Words)
    """The words that only the first has."""
    shared: int = field()
    """The number of words in both."""


def add(
    name: str,
    lexicon: WordList,
    *,
    add_words: Iterable[str] | None = None,
    language: StrPath | None = None,
    remove_words: Iterable[str] | None = None,
    replace: bool = False,
) -> AddResponse:
    """Store a word list under a name, by which every command and the web app can then use it.

    Args:
        name: The name to store it under.
        lexicon: A word list's path, or the name of a lexicon to copy. It may also be an iterable of its entries.
        add_words: Words to allow. One that the list has as a name becomes an ordinary word.
        language: The list's language: a code such as en or de, or a language file, which is stored with it.
            Default: en.
        remove_words: Words to leave out.
        replace: Overwrite a stored lexicon of that name.
    """
    return _OPERATIONS["add"].call(locals())  # type: ignore[no-any-return]


def edit(
    name: str,
    *,
    add_words: Iterable[str] | None = None,
    remove_words: Iterable[str] | None = None,
) -> EditResponse:
    """Add words to a stored lexicon, or remove words from it.

    Args:
        name: The stored lexicon.
        add_words: Words to allow. One that the list has as a name becomes an ordinary word.
        remove_words: Words to leave out.
    """
    return _OPERATIONS["edit"].call(locals())  # type: ignore[no-any-return]


def remove(
    name: str,
) -> RemoveResponse:
    """Delete a stored lexicon.

    Args:
        name: The stored lexicon.
    """
    return _OPERATIONS["remove"].call(locals())  # type: ignore[no-any-return]


def default(
    name: str,
) -> DefaultResponse:
    """Make a stored lexicon the one that `words` and `scrabble` use for its language.

    Args:
        name: The stored lexicon, or `english` or `turkish` to go back to that.
    """
    return _OPERATIONS["default"].call(locals())  # type: ignore[no-any-return]


def list() -> ListResponse:
    """List the built-in and stored lexicons, and their languages."""
    return _OPERATIONS["list"].call(locals())  # type: ignore[no-any-return]


def info(
    lexicon: WordList,
    *,
    language: StrPath | None = None,
) -> InfoResponse:
    """Count a lexicon's words, by length and by kind.

    Args:
        lexicon: A lexicon's name, or a word list's path. It may also be an iterable of its entries.
        language: The list's language. Default: the lexicon's own, or en.
    """
    return _OPERATIONS["info"].call(locals())  # type: ignore[no-any-return]


def export(
    lexicon: WordList,
    *,
    language: StrPath | None = None,
    output: StrPath | None = None,
    replace: bool = False,
) -> ExportResponse:
    """Write a lexicon as text that reads back as the same lexicon, or as a word graph.

    Each line has a word, and after a tab its frequency if the lexicon has them. A name starts with a capital,
    and a word that had an apostrophe ends in one. Definitions are a last column. A stored list's phrases come
    last.

    Args:
        lexicon: A lexicon's name, or a word list's path. It may also be an iterable of its entries.
        language: The list's language. Default: the lexicon's own, or en.
        output: The file to write. A .kwg or .kbwg file gets the words that tile games use, as a word graph for
            MAGPIE, Macondo or wolges. Default: the text is the response.
        replace: Overwrite the file if it exists.
    """
    return _OPERATIONS["export"].call(locals())  # type: ignore[no-any-return]


def diff(
    lexicon: WordList,
    other: WordList,
    *,
    language: StrPath | None = None,
    top: int | None = None,
) -> DiffResponse:
    """List the words that only one of two lexicons has.

    Args:
        lexicon: The first lexicon's name or path. It may also be an iterable of its entries.
        other: The second lexicon's name or path. It may also be an iterable of its entries.
        language: The lists' language. Default: the lexicons' own, or en.
        top: How many words to list for each side, shortest first, or 0 for all. Default: 50.
    """
    return _OPERATIONS["diff"].call(locals())  # type: ignore[no-any-return]


_OPERATIONS = {
    "add": Operation("lexicon/add", AddResponse, ["add_words", "remove_words"], has_seed=False),
    "edit": Operation("lexicon/edit", EditResponse, ["add_words", "remove_words"], has_seed=False),
    "remove": Operation("lexicon/remove", RemoveResponse, [], has_seed=False),
    "default": Operation("lexicon/default", DefaultResponse, [], has_seed=False),
    "list": Operation("lexicon/list", ListResponse, [], has_seed=False),
    "info": Operation("lexicon/info", InfoResponse, [], has_seed=False),
    "export": Operation("lexicon/export", ExportResponse, [], has_seed=False),
    "diff": Operation("lexicon/diff", DiffResponse, [], has_seed=False),
}
