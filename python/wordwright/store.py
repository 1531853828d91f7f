"""Stored puzzle archives, rule sets and leave tables."""

# Generated from the operations' schemas by `.ci/python generate`. Do not edit.

from __future__ import annotations

from typing import Literal

from ._calls import Operation
from ._requests import StrPath
from ._results import Result, Table, field

__all__ = [
    "AddResponse",
    "ExportResponse",
    "ListResponse",
    "RemoveResponse",
    "add",
    "export",
    "list",
    "remove",
]


class AddResponse(Result):
    """The result of `store.add`."""

    built_in: bool = field()
    """Whether it comes with Wordwright."""
    game: Literal["wheel", "scrabble"] | None = field()
    """The game that it is for, unless it is a rule set that cannot be read."""
    kind: Literal["archive", "rules", "leaves"] = field()
    """What it is."""
    name: str = field()
    """Its name."""


class ListResponse(Result):
    """The result of `store.list`."""

    entries: Table[AddResponse] = field(AddResponse, is_list=True)
    """The things, by kind, with the built-in ones first."""
    folder: str | None = field()
    """The store's folder, which holds the stored lexicons too. A server does not tell it."""


class ExportResponse(Result):
    """The result of `store.export`."""

    built_in: bool = field()
    """Whether it comes with Wordwright."""
    game: Literal["wheel", "scrabble"] | None = field()
    """The game that it is for, unless it is a rule set that cannot be read."""
    kind: Literal["archive", "rules", "leaves"] = field()
    """What it is."""
    name: str = field()
    """Its name."""


class RemoveResponse(Result):
    """The result of `store.remove`."""

    built_in: bool = field()
    """Whether it comes with Wordwright."""
    game: Literal["wheel", "scrabble"] | None = field()
    """The game that it is for, unless it is a rule set that cannot be read."""
    kind: Literal["archive", "rules", "leaves"] = field()
    """What it is."""
    name: str = field()
    """Its name."""


def add(
    kind: Literal["archive", "rules", "leaves"],
    name: str,
    file: StrPath,
    *,
    language: StrPath | None = None,
    replace: bool = False,
) -> AddResponse:
    """Store a file under a name, by which every command and the web app can then use it.

    Args:
        kind: What it is.
        name: Its name.
        file: The file.
        language: The language to check the file in. Default: en.
        replace: Overwrite what is stored under that name.
    """
    return _OPERATIONS["add"].call(locals())  # type: ignore[no-any-return]


def list() -> ListResponse:
    """List the puzzle archives, rule sets and leave tables that can be used by name."""
    return _OPERATIONS["list"].call(locals())  # type: ignore[no-any-return]


def export(
    kind: Literal["archive", "rules", "leaves"],
    name: str,
    *,
    output: StrPath | None = None,
    replace: bool = False,
) -> ExportResponse:
    """Copy a stored thing to a file.

    Args:
        kind: What it is.
        name: Its name.
        output: The file to write.
        replace: Overwrite a file that is there.
    """
    return _OPERATIONS["export"].call(locals())  # type: ignore[no-any-return]


def remove(
    kind: Literal["archive", "rules", "leaves"],
    name: str,
) -> RemoveResponse:
    """Delete a stored thing.

    Args:
        kind: What it is.
        name: Its name.
    """
    return _OPERATIONS["remove"].call(locals())  # type: ignore[no-any-return]


_OPERATIONS = {
    "add": Operation("store/add", AddResponse, [], has_seed=False),
    "list": Operation("store/list", ListResponse, [], has_seed=False),
    "export": Operation("store/export", ExportResponse, [], has_seed=False),
    "remove": Operation("store/remove", RemoveResponse, [], has_seed=False),
}
