from collections.abc import Callable
from typing import Any, final

__all__ = ["VERSION", "Share", "Turn", "answer", "hold", "main", "operations", "turn_schema"]

VERSION: str

@final
class Turn:
    """What a Hangman strategy knows when it must guess. Letters are in lower case."""

    @property
    def board(self) -> str:
        """The board, with `_` for a hidden cell."""
    @property
    def missed(self) -> str:
        """The letters that have missed."""
    @property
    def open_letters(self) -> list[str]:
        """The letters that have not been guessed, in alphabetical order."""
    @property
    def lives_left(self) -> int | None:
        """The further misses that would lose the game, or None if the limit is on guesses."""
    @property
    def total(self) -> int:
        """How many of the list's words can be the secret."""
    @property
    def candidates(self) -> list[str]:
        """Those words, in alphabetical order."""
    @property
    def frequencies(self) -> list[float] | None:
        """How often each candidate is used, or None if the list does not say."""
    @property
    def letter_counts(self) -> dict[str, int]:
        """For every open letter, how many candidates hold it: the commonest first."""

@final
class Share:
    @staticmethod
    def part(number: int, parts: int) -> Share: ...
    @staticmethod
    def merged(notes: list[bytes]) -> Share: ...
    def notes(self) -> bytes: ...

def answer(
    op: str,
    fields: str,
    players: dict[str, Callable[[Any], object]],
    share: Share | None,
    show_progress: Callable[[str, int, int | None], None],
) -> tuple[str, BaseException | None]: ...
def hold(bytes: bytes) -> str: ...
def main(arguments: list[str]) -> int: ...
def operations() -> str: ...
def turn_schema(game: str) -> str: ...
