"""Players and inputs that several tests use."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WINDY = "15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 AEGLNR?/ 0/32 0"
PUZZLES = ["GARDEN HOSE", "TRAIN STATION", "BIG RED BUS", "HOT TEA"]
RECORD = "#player1 a <b>Ann\n#player2 b Bob\n>a: DINNVWY 8D WINDY +32 32\n>b: ADEEGIL 7C GALE +16 16\n"


def commonest(turn):
    return max(turn.letter_counts, key=turn.letter_counts.get)


def top_equity(turn):
    return turn.moves(1)[0]


def standard(turn):
    return turn.standard_move


def untimed(match):
    """A match's result without its clock, which no seed fixes."""
    plain = match.to_dict()
    for result in plain.get("results", ()):
        result.pop("seconds_per_move", None)
    return plain


def command(*arguments, stdin=""):
    line = [sys.executable, "-m", "wordwright", *arguments]
    return subprocess.run(line, input=stdin, capture_output=True, text=True, timeout=120, check=False)
