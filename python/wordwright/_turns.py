"""What a Scrabble turn can do beside holding its fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._results import Result, Table

if TYPE_CHECKING:
    from .scrabble import Move


class ScrabbleTurn(Result):
    def moves(self, top: int | None = None, **fields: Any) -> Table[Move]:
        """The best `top` legal moves, or all for 0, as `scrabble.moves` lists them with these fields."""
        from . import scrabble

        return scrabble.moves(self._data["diagram"]["position"], top=top, **self._data["settings"] | fields).moves
