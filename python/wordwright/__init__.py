"""Solve, play and study Hangman, Wheel of Fortune and Scrabble.

Each operation is a function of its group: `words`, `hangman`, `wheel`, `scrabble`, `lexicon` or `store`.

>>> import wordwright
>>> wordwright.wheel.solve("W_EE_ OF FO___NE").solutions[0].text
'WHEEL OF FORTUNE'
"""

from importlib import import_module

# Each part loads on first use, so that a script pays only for its own game, and the command for none.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import hangman, lexicon, scrabble, store, wheel, words
    from ._calls import run
    from ._errors import Error, Notice
    from ._results import Result, Table, read_csv
    from ._shards import PlayedShard, Shard, merge, split

    __version__: str
else:
    _HOMES = {
        "run": "_calls",
        **dict.fromkeys(["Error", "Notice"], "_errors"),
        **dict.fromkeys(["Result", "Table", "read_csv"], "_results"),
        **dict.fromkeys(["PlayedShard", "Shard", "merge", "split"], "_shards"),
    }

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("._native", __name__).VERSION
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = import_module(f".{_HOMES.get(name, name)}", __name__)
        return globals().setdefault(name, getattr(module, name) if name in _HOMES else module)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


__all__ = [
    "Error",
    "Notice",
    "PlayedShard",
    "Result",
    "Shard",
    "Table",
    "hangman",
    "lexicon",
    "merge",
    "read_csv",
    "run",
    "scrabble",
    "split",
    "store",
    "wheel",
    "words",
]
