"""Results, and tables of them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, SupportsIndex, TypeVar, overload

if TYPE_CHECKING:
    import pandas
    import polars

RowT = TypeVar("RowT", bound=Mapping[str, Any])
ResultT = TypeVar("ResultT", bound="Result")


class Field:
    """A field of a result. It wraps the engine's value when it is first read, so unread rows cost nothing."""

    def __init__(self, kind: type[Result] | None, is_list: bool, absent: object) -> None:
        self.kind, self.is_list, self.absent = kind, is_list, absent

    def __set_name__(self, owner: type[Result], name: str) -> None:
        self.name = name

    def __get__(self, result: Result | None, owner: type[Result]) -> Any:
        if result is None:
            return self
        value: Any = result._data.get(self.name)
        if value is None:
            value = [] if self.absent == () else self.absent
        if self.kind is not None and value is not None:
            value = Table(map(self.kind, value), self.kind) if self.is_list else self.kind(value)
        result.__dict__[self.name] = value
        return value


def field(kind: type[Result] | None = None, *, is_list: bool = False, absent: object = None) -> Any:
    """A field that holds a result of this `kind`, a list of them, or plain data. `()` stands for an empty list."""
    return Field(kind, is_list, absent)


class Result(Mapping[str, Any]):
    """A response, or a part of one. Its fields are attributes, and it is also a mapping of them."""

    __module__ = "wordwright"
    _fields: ClassVar[dict[str, Field]] = {}
    _page: str | None = None

    def __init_subclass__(cls) -> None:
        cls._fields = {name: own for name, own in vars(cls).items() if isinstance(own, Field)}

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data

    @classmethod
    def _of_reply(cls: type[ResultT], reply: dict[str, Any]) -> ResultT:
        if "warnings" in reply:
            del reply["warnings"], reply["warning_details"]
        return cls(reply)

    def to_dict(self) -> dict[str, Any]:
        """A copy as plain dicts and lists, as `wordwright.run` gives it."""
        from copy import deepcopy

        return deepcopy(self._data)

    def __getitem__(self, name: str) -> Any:
        if name not in self._fields:
            raise KeyError(name)
        return getattr(self, name)

    def __iter__(self) -> Iterator[str]:
        # The engine puts the main fields first, and leaves out some that are empty.
        return (name for name in {**self._data, **self._fields} if name in self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __eq__(self, other: object) -> bool:
        return self._data == other._data if isinstance(other, Result) else NotImplemented

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in self._fields}

    def __repr__(self) -> str:
        names = (name for name in self._data if name in self._fields)
        shown = ("svg=..." if name == "svg" else f"{name}={self[name]!r}" for name in names)
        return f"{type(self).__name__}({', '.join(shown)})"

    def _repr_html_(self) -> str:
        from ._html import draw_result

        return draw_result(self)


class Table(list[RowT]):
    """A list of results of one kind, which draws itself in a notebook and becomes a frame in one call."""

    __module__ = "wordwright"

    def __init__(self, rows: Any = (), kind: type[Result] | None = None) -> None:
        super().__init__(rows)
        self._kind = kind

    @overload
    def __getitem__(self, index: SupportsIndex) -> RowT: ...
    @overload
    def __getitem__(self, index: slice) -> Table[RowT]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> RowT | Table[RowT]:
        if isinstance(index, slice):
            return Table(list.__getitem__(self, index), self._kind)
        return list.__getitem__(self, index)

    def to_pandas(self, inner: str | None = None) -> pandas.DataFrame:
        """This table as a pandas frame. No word becomes a missing value.

        With `inner`, the name of a table inside each row, it has all those tables' rows instead.
        """
        return _library("pandas").DataFrame(self._columns(inner))

    def to_polars(self, inner: str | None = None) -> polars.DataFrame:
        """This table as a polars frame. No word becomes a missing value.

        With `inner`, the name of a table inside each row, it has all those tables' rows instead.
        """
        return _library("polars").DataFrame(self._columns(inner), strict=False)

    def _columns(self, inner: str | None) -> dict[str, list[Any]]:
        kind, rows = self._kind, [_flat(row) for row in self]
        if inner is not None:
            tables = {name: own.kind for name, own in _fields(kind).items() if own.is_list}
            if inner not in tables:
                raise ValueError(f"the rows have no table called {inner!r}; they have {', '.join(tables) or 'none'}")
            # An outer row's text, such as a strategy's name, tells whose an inner row is.
            labels = ({name: cell for name, cell in row.items() if isinstance(cell, str)} for row in rows)
            rows = [label | _flat(row) for label, outer in zip(labels, self, strict=True) for row in outer[inner]]
            kind = tables[inner]
        names = {name: None for row in rows for name in row} or _fields(kind)
        return {name: [row.get(name) for row in rows] for name in names}

    def _repr_html_(self) -> str:
        from ._html import draw_table

        return draw_table(self)


def _fields(kind: type[Result] | None) -> dict[str, Field]:
    return {} if kind is None else kind._fields


def _flat(row: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """A row's cells as plain data, with a result inside it spread over columns such as `verdict.judgement`."""
    cells = {}
    for name, value in row.items():
        if isinstance(value, Result):
            cells.update(_flat(value, f"{prefix}{name}."))
        elif isinstance(value, Table):
            cells[prefix + name] = [_flat(inner) for inner in value]
        elif value is not None or not isinstance(row, Result) or row._fields[name].kind is None:
            cells[prefix + name] = value
    return cells


def _library(name: str) -> Any:
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"to_{name} needs {name}: pip install {name}", name=name) from error


_TEXT_COLUMNS = {"word", "strategy", "player_1", "player_2"}


def read_csv(path: str | os.PathLike[str]) -> Table[dict[str, Any]]:
    """The table of games that a simulation or a match wrote to its `csv` file.

    A frame library's own reader would take the words "null" and "nan" for missing values.
    """
    import csv

    def read(name: str, cell: str) -> object:
        if name in _TEXT_COLUMNS:
            return cell
        return int(cell) if cell.removeprefix("-").isdecimal() else {"true": True, "false": False}.get(cell, cell)

    with open(path, encoding="utf-8-sig", newline="") as file:
        return Table({name: read(name, cell) for name, cell in row.items()} for row in csv.DictReader(file, restval=""))
