"""Boards as pictures, in the colours of the review page."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

SIDE = 26
# By the symbols of a rule file.
PREMIUMS = {
    "d": ("2L", "#cfe4f3"),
    "t": ("3L", "#9cc3e6"),
    "q": ("4L", "#9cc3e6"),
    "D": ("2W", "#f4d3d3"),
    "T": ("3W", "#eba39b"),
    "Q": ("4W", "#eba39b"),
}
PLAIN, TILE, NEW_TILE = "#eceae3", "#ecd29b", "#0b62c4"
INK, SOFT_INK = "#2b2110", "#59636e"


def draw_diagram(diagram: Mapping[str, Any], placed: Iterable[Mapping[str, Any]] = ()) -> str:
    """A Scrabble board with its rack, and the tiles of one play in another colour."""
    size, cells = len(diagram["squares"]), []
    new = {(tile["row"], tile["column"]): tile["face"] for tile in placed}
    for row, faces in enumerate(diagram["squares"]):
        cells += [_cell(0, row + 1, chr(ord("A") + row), "none"), _cell(row + 1, 0, str(row + 1), "none")]
        for column, face in enumerate(faces):
            label, colour = PREMIUMS.get(diagram["premiums"][row][column], ("", PLAIN))
            if diagram["bonus_square"] == f"{chr(ord('A') + column)}{row + 1}":
                label, colour = f"+{diagram['bonus_points']}", PREMIUMS["T"][1]
            if face:
                label, colour = face, TILE
            elif (row, column) in new:
                label, colour = new[row, column], NEW_TILE
            cells.append(_cell(row + 1, column + 1, label, colour))
    rack = [kind["tile"] for kind in diagram["tile_set"] for _ in range(kind["held"])]
    cells += [_cell(size + 1.4, place + 1, tile, TILE) for place, tile in enumerate(rack)]
    width, height = (max(size, len(rack)) + 1) * SIDE + 6, (size + 2.6) * SIDE
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height:.0f}" font-family="sans-serif" '
        f'text-anchor="middle"><rect width="100%" height="100%" fill="#fff"/>{"".join(cells)}</svg>'
    )
    # An image survives in a notebook that is not trusted, which loses any SVG among its HTML.
    source = b64encode(svg.encode()).decode()
    own, theirs = diagram["scores"]
    return (
        f'<img alt="{escape(diagram["position"])}" src="data:image/svg+xml;base64,{source}">'
        f"<p>{own} to {theirs}, with {diagram['bag']} in the bag</p>"
    )


def _cell(row: float, column: int, label: str, colour: str) -> str:
    x, y, is_tile = column * SIDE, round(row * SIDE), colour in (TILE, NEW_TILE)
    ink = "#fff" if colour == NEW_TILE else INK if is_tile else SOFT_INK
    font = f'font-size="{16 if len(label) < 2 else 11}" font-weight="bold"' if is_tile else 'font-size="10"'
    return (
        f'<rect x="{x}" y="{y}" width="{SIDE - 1}" height="{SIDE - 1}" rx="3" fill="{colour}"/>'
        f'<text x="{x + SIDE / 2 - 0.5}" y="{y + SIDE / 2}" dy=".32em" fill="{ink}" {font}>{escape(label)}</text>'
    )


def draw_cells(rows: Iterable[Iterable[str]]) -> str:
    """A Hangman or Wheel board, in which `_` is a hidden cell and a space is none."""

    def cell(text: str) -> str:
        paint = "" if text == " " else f"background:{PLAIN if text == '_' else TILE};color:{INK};"
        return (
            f'<span style="display:inline-block;min-width:{SIDE}px;line-height:{SIDE + 6}px;margin:1px;{paint}'
            f'border-radius:3px;text-align:center;font-weight:bold">{escape(text.strip("_ ")) or "&nbsp;"}</span>'
        )

    return "".join(f"<div>{''.join(map(cell, row))}</div>" for row in rows)
