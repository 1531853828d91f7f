"""From Python's arguments to the fields of a request."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from importlib import import_module
from typing import Any, TypeAlias, TypeVar

from . import _native
from ._errors import wrong_type

TurnT = TypeVar("TurnT")

StrPath: TypeAlias = str | os.PathLike[str]
WordList: TypeAlias = StrPath | Iterable[str] | Mapping[str, float]
"""A list's name, its file, its words, or its words with their frequencies."""
Puzzles: TypeAlias = StrPath | Iterable[str] | Iterable[Mapping[str, str]]
"""An archive's name, its file, its answers, or its rows."""
OwnPlayer: TypeAlias = Callable[[TurnT], object] | tuple[str, Callable[[TurnT], object]]
"""A function from a turn to a move. A pair gives it the name that results should use."""
Players: TypeAlias = str | OwnPlayer[TurnT] | Iterable[str | OwnPlayer[TurnT]] | Mapping[str, Callable[[TurnT], object]]
"""Built-in players' names and your own functions, or a dict from names to functions."""

# The fields that name a file and may hold its contents instead, with their types.
LISTS = {"lexicon": "WordList", "other": "WordList", "secrets": "WordList", "archive": "Puzzles", "puzzles": "Puzzles"}
# The fields that take a name or a path.
NAMES_OR_PATHS = {*LISTS, "language", "leaves", "rules"}
# The field in which an operation takes players of your own.
PLAYER_FIELDS = {
    "hangman/simulate": "strategies",
    "hangman/trace": "strategy",
    "scrabble/autoplay": "players",
    "wheel/autoplay": "players",
}

_SCALARS = frozenset([str, int, bool])
_encode = json.JSONEncoder(separators=(",", ":")).encode


class Request:
    """An operation's arguments as plain data, which any process can run."""

    def __init__(self, op: str, arguments: Mapping[str, object], lists: Collection[str] = ()) -> None:
        """`lists` are the fields that take a list, for which a single item may stand."""
        self.op = op
        self.fields: dict[str, Any] = {}
        self.files: dict[str, bytes] = {}
        self.players: dict[str, Callable[[Any], object]] = {}
        for field, value in arguments.items():
            if value is None or (field == "baseline" and callable(value)):
                continue
            if field in lists and (isinstance(value, str) or not isinstance(value, Iterable) or _is_named(value)):
                value = [value]
            if type(value) in _SCALARS:
                self.fields[field] = value
            else:
                self._add(field, value)
        if callable(baseline := arguments.get("baseline")):
            names = [name for name, player in self.players.items() if player == baseline]
            if not names:
                raise wrong_type("baseline", f"{_name(baseline)} must be one of the strategies too")
            self.fields["baseline"] = names[0]

    def _add(self, field: str, value: object) -> None:
        if field == PLAYER_FIELDS.get(self.op):
            if isinstance(value, Iterable) and not isinstance(value, str) and not _is_named(value):
                players = list(value.items() if isinstance(value, Mapping) else value)
                taken = {player.lower() for player in players if isinstance(player, str)}
                self.fields[field] = [self._seat(field, player, taken) for player in players]
            else:
                self.fields[field] = self._seat(field, value, set())
        elif field in LISTS and isinstance(value, Iterable) and not isinstance(value, (str, bytes, os.PathLike)):
            self.files[field] = _file(field, value)
        else:
            self.fields[field] = _plain(field, value)

    def _seat(self, field: str, player: Any, taken: set[str]) -> object:
        """The name by which the request knows a player, which no other has."""
        if not callable(player) and not _is_named(player):
            return _plain(field, player)
        wanted, choose = (_name(player), player) if callable(player) else player
        name, number = wanted, 1
        while name.lower() in taken:
            number += 1
            name = f"{wanted}_{number}"
        taken.add(name.lower())
        self.players[name] = choose
        return name

    def json(self) -> str:
        """The fields as the engine takes them."""
        if not self.files:
            return _encode(self.fields)
        return _encode(self.fields | {field: _native.hold(file) for field, file in self.files.items()})

    def callbacks(self) -> dict[str, Callable[[Any], object]]:
        """The players as the engine calls them. Only Hangman's turn needs no reading."""
        if not self.players or self.op.startswith("hangman/"):
            return self.players
        turn = import_module(f".{self.op.partition('/')[0]}", __package__).Turn

        def reading(player: Callable[[Any], object]) -> Callable[[str], object]:
            def choose(question: str) -> object:
                move = player(turn(json.loads(question)))
                return move.text if isinstance(move, Mapping) and hasattr(move, "text") else move

            return choose

        return {name: reading(player) for name, player in self.players.items()}


def _is_named(player: object) -> bool:
    return isinstance(player, tuple) and len(player) == 2 and isinstance(player[0], str) and callable(player[1])


def _name(player: object) -> str:
    function = getattr(player, "func", player)  # functools.partial
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


def _plain(field: str, value: object) -> object:
    """The value in JSON's types."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        if value - value != 0:
            raise wrong_type(field, f"{value} is not a finite number")
        return value
    if isinstance(value, os.PathLike):
        path = os.fsdecode(value)
        # Path("./english") loses its dot, but still means the file, and not the built-in list.
        return os.path.join(os.curdir, path) if field in NAMES_OR_PATHS and not os.path.dirname(path) else path
    if isinstance(value, Mapping):
        return {str(key): _plain(field, item) for key, item in value.items()}
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        return _plain(field, value.tolist())
    if isinstance(value, Iterable) and not isinstance(value, (bytes, bytearray)):
        return [_plain(field, item) for item in value]
    raise wrong_type(field, f"cannot take a value of type {type(value).__name__}")


def _file(field: str, entries: Any) -> bytes:
    """Words or puzzles as a JSON file, in which none can pass for a heading or a comment."""
    if hasattr(entries, "columns"):  # A frame would iterate over its columns.
        entries = entries.to_dicts() if hasattr(entries, "to_dicts") else entries.to_dict("records")
    elif isinstance(entries, Mapping):
        if hasattr(entries, "to_dict"):  # A result would give the names of its fields for words.
            raise wrong_type(field, f"cannot take a whole {type(entries).__name__}; give one of its tables")
        if LISTS[field] == "Puzzles":
            raise wrong_type(field, "cannot take a dict; give answers, or rows with the keys puzzle and category")
        entries = ({"word": word, "frequency": frequency} for word, frequency in entries.items())
    rows = (entry.strip() if isinstance(entry, str) else _row(field, entry) for entry in entries)
    # With a line for each, even an empty one, a warning's line number is the entry's number.
    lines = "\n".join(f"{_encode(row)}," if row else "" for row in rows)
    return f"[{lines.rstrip().removesuffix(',')}]".encode()


def _row(field: str, entry: object) -> object:
    if not isinstance(entry, Mapping):
        is_missing = str(entry) in ("nan", "<NA>")
        advice = "; pandas reads the words NULL and NAN so, unless keep_default_na=False" if is_missing else ""
        raise wrong_type(field, f"{entry!r} is not a string{advice}")
    # A frame has NaN for an empty cell.
    return _plain(field, {key: cell for key, cell in entry.items() if isinstance(cell, str) or _is_number(cell)})


def _is_number(cell: Any) -> bool:
    return hasattr(cell, "__float__") and cell == cell
