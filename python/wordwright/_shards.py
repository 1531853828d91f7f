"""A match in parts, which any processes or machines can play."""

from __future__ import annotations

import copy
import inspect
import random
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NoReturn, TypeVar

from . import _native
from ._calls import Operation, send
from ._errors import Error
from ._requests import Request, StrPath
from ._results import Result

ResultT = TypeVar("ResultT", bound=Result)

_OUTPUTS = ("csv", "report", "svg_folder")


@dataclass(frozen=True)
class Shard(Generic[ResultT]):
    """One part of a match, from `split`. It pickles if its players do."""

    number: int
    """Which part it is, from 1."""
    parts: int
    """How many parts the match has."""
    _request: Request = field(repr=False)
    _result: type[ResultT] = field(repr=False)

    def play(self) -> PlayedShard[ResultT]:
        """Play this part's games, for `merge`."""
        share = _native.Share.part(self.number - 1, self.parts)
        send(self._request, lambda _: None, depth=None, share=share)
        request = copy.copy(self._request)
        request.players = dict.fromkeys(request.players, _absent)
        return PlayedShard(self.number, self.parts, _native.VERSION, request, self._result, share.notes())


@dataclass(frozen=True)
class PlayedShard(Generic[ResultT]):
    """The games of one shard. It always pickles, and only the release that played it can merge it."""

    number: int
    """Which part it is, from 1."""
    parts: int
    """How many parts the match has."""
    version: str
    """The release of Wordwright that played it."""
    _request: Request = field(repr=False)
    _result: type[ResultT] = field(repr=False)
    _notes: bytes = field(repr=False)

    def _match(self) -> object:
        request = self._request
        return self.parts, request.op, request.fields, request.files, list(request.players)


def split(function: Callable[..., ResultT], parts: int, /, *arguments: Any, **fields: Any) -> list[Shard[ResultT]]:
    """Split the call `function(*arguments, **fields)` into so many shards. Without a `seed`, it picks one for all.

    `function` is `scrabble.autoplay`, `wheel.autoplay`, `wheel.eval` or `hangman.simulate`.

    >>> from wordwright import merge, scrabble
    >>> merge(shard.play() for shard in split(scrabble.autoplay, 3, games=10)).games
    10
    """
    operations = getattr(sys.modules.get(getattr(function, "__module__", "")), "_OPERATIONS", {})
    operation: Operation | None = operations.get(getattr(function, "__name__", ""))
    if operation is None:
        raise TypeError(f"split takes an operation's function, such as wordwright.scrabble.autoplay, not {function!r}")
    if parts < 1:
        raise ValueError(f"parts must be at least 1, but is {parts}")
    for name in _OUTPUTS:
        if fields.get(name) is not None:
            raise ValueError(f"a shard writes no file; give {name} to merge instead")
    given = inspect.signature(function).bind(*arguments, **fields).arguments
    if operation.has_seed and given.get("seed") is None:
        given["seed"] = random.SystemRandom().getrandbits(32)
    request, result = Request(operation.name, given, operation.lists), operation.result
    return [Shard(number, parts, request, result) for number in range(1, parts + 1)]  # type: ignore[arg-type]


def merge(
    shards: Iterable[PlayedShard[ResultT]],
    *,
    csv: StrPath | None = None,
    report: StrPath | None = None,
    svg_folder: StrPath | None = None,
    replace: bool = False,
) -> ResultT:
    """The result that the unsplit call would give, from all its played shards in any order.

    It writes the files that are named here, if the operation has such outputs.
    """
    played = list(shards)
    _check(played)
    first = played[0]
    request = copy.copy(first._request)
    outputs = {"csv": csv, "report": report, "svg_folder": svg_folder, "replace": replace or None}
    request.fields = request.fields | Request(request.op, outputs).fields
    return send(request, first._result._of_reply, 3, _native.Share.merged([shard._notes for shard in played]))


def _check(played: list[PlayedShard[ResultT]]) -> None:
    if not played:
        raise ValueError("there are no shards to merge")
    for shard in played:
        if not isinstance(shard, PlayedShard):
            raise TypeError(f"merge takes what Shard.play gives, not a {type(shard).__name__}")
        if shard.version != _native.VERSION:
            raise ValueError(f"shard {shard.number} was played by release {shard.version}, not {_native.VERSION}")
        if shard._match() != played[0]._match():
            raise ValueError("the shards are of different matches; split with the same arguments and the same seed")
    if missing := sorted(set(range(1, played[0].parts + 1)) - {shard.number for shard in played}):
        raise ValueError(f"of {played[0].parts} shards, these are missing: {', '.join(map(str, missing))}")


def _absent(_turn: object) -> NoReturn:
    """Stands in for a player whose games have all been played."""
    raise Error("the shards lack some games; were they played with other files?", "invalid_input", "shards_incomplete")
