"""Results as HTML, for notebooks. Styles are inline, so that none leaks into the page or needs it."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from ._boards import draw_cells, draw_diagram
from ._results import Result, Table

MOST_ROWS = 40
MOST_CHARTS = 3
MOST_CHARACTERS = 200
# What a drawing or another column shows already, or what only a program reads.
_HIDDEN_FIELDS = {"csv_text", "diagram", "report_html", "rows", "settings", "setup", "slots", "svg"}
_HIDDEN_MOVE_COLUMNS = {"coordinate", "kind", "marked_word", "position", "seat", "text", "tiles", "word"}


def draw_result(result: Result) -> str:
    """A result's board, then its figures, then its tables."""
    if result._page is not None:
        # Without a base of its own, the page's links to its turns would lead to the notebook.
        page = result._page.replace("<title>", '<base href="about:srcdoc"><title>', 1)
        return (
            f'<iframe sandbox="allow-same-origin" title="Review" srcdoc="{escape(page)}" '
            'style="width:100%;height:720px;border:0"></iframe>'
        )
    if "svg" in result:
        return _chart(result)
    if "squares" in result:
        return draw_diagram(result)
    figures, tables = [], []
    for name, value in result.items():
        if name in _HIDDEN_FIELDS or _is_empty(value) or name == "placed":
            continue
        if isinstance(value, (Table, Result)):
            drawn = draw_table(value, MOST_CHARTS) if isinstance(value, Table) else draw_result(value)
            tables.append(f"<div><p><b>{name}</b></p>{drawn}</div>")
        else:
            figures.append(f"<b>{name}</b>&nbsp;{_text(name, value)}")
    return (
        f"<div>{_board(result)}<p>{' &middot; '.join(figures)}</p>"
        f'<div style="display:flex;flex-wrap:wrap;gap:0 32px">{"".join(tables)}</div></div>'
    )


def draw_table(rows: Sequence[Mapping[str, Any]], most_charts: int = MOST_ROWS) -> str:
    """The first rows, in the columns that have something to show."""
    if not rows:
        return "<p>No rows</p>"
    if "svg" in rows[0]:
        return "".join(map(_chart, rows[:most_charts])) + _rest(rows, most_charts, "charts")
    if "question" in rows[0]:  # A study's findings, whose text says all.
        return "<ul>" + "".join(f"<li>{_literal(row['text'])}</li>" for row in rows) + "</ul>"
    shown = [_cells(row) for row in rows[:MOST_ROWS]]
    names = [name for name in shown[0] if any(not _is_empty(row.get(name)) for row in shown)]
    heading = "".join(f"<th>{escape(name)}</th>" for name in names)
    body = "".join(
        "<tr>" + "".join(f"<td>{_text(name, row.get(name))}</td>" for name in names) + "</tr>" for row in shown
    )
    return f"<table><thead><tr>{heading}</tr></thead><tbody>{body}</tbody></table>{_rest(rows, MOST_ROWS, 'rows')}"


def _board(result: Result) -> str:
    if "diagram" in result:
        moves = result.get("moves") or result.get("line")
        return draw_diagram(result["diagram"], moves[0]["placed"] if moves else ())
    if "rows" in result:
        return draw_cells(result["rows"])
    return draw_cells([result["board"]]) if "board" in result else ""


def _cells(row: Mapping[str, Any]) -> dict[str, Any]:
    cells = {name: value for name, value in row.items() if not isinstance(value, (Table, Result))}
    if "marked_word" not in row:
        return {name: value for name, value in cells.items() if name != "games_by_misses"}
    move = f"{row['coordinate']} {row['marked_word']}" if row["marked_word"] else row["text"] or row["kind"]
    first = {name: cells[name] for name in ("rank", "turn", "player") if name in cells} | {"move": move}
    # A move has several marks, and few moves bear one.
    rest = {name: value or None if isinstance(value, bool) else value for name, value in cells.items()}
    return first | {name: value for name, value in rest.items() if name not in _HIDDEN_MOVE_COLUMNS}


def _is_empty(value: object) -> bool:
    return value is None or value == "" or value == []


def _text(name: str, value: object) -> str:
    if isinstance(value, list):
        return (" to " if name.endswith("interval") else ", ").join(_text(name, item) for item in value)
    if isinstance(value, float):
        is_share = any(part in name for part in ("probability", "win_rate", "accuracy", "standard_error"))
        return f"{value:.1%}" if is_share else f"{value:.3g}" if abs(value) < 1 else f"{value:,.2f}"
    text = "" if value is None else str(value)
    return _literal(text[:MOST_CHARACTERS] + "…" * (len(text) > MOST_CHARACTERS))


def _literal(text: str) -> str:
    # A notebook would read text between two dollar signs as mathematics.
    return escape(text).replace("$", "<span>$</span>")


def _chart(chart: Mapping[str, Any]) -> str:
    source = b64encode(chart["svg"].encode()).decode()
    return f'<img alt="{escape(chart["title"])}" style="max-width:100%" src="data:image/svg+xml;base64,{source}">'


def _rest(rows: Sequence[object], most: int, things: str) -> str:
    return f"<p>The first {most} of {len(rows):,} {things}</p>" if len(rows) > most else ""
