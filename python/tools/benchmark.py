"""Measures the speed table of docs/python.md. Run it with a release build of the package installed.

python python/tools/benchmark.py start target/release/wordwright
python python/tools/benchmark.py call target/release/wordwright
python python/tools/benchmark.py strategy words_alpha.txt
"""

from __future__ import annotations

import argparse
import json
import random
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import wordwright
from wordwright import hangman

BOARD = "W_EE_ OF FO___NE"
SAMPLE = 200
LIVES = 6


def seconds(work: Callable[[], object], times: int = 1) -> float:
    began = time.perf_counter()
    for _ in range(times):
        work()
    return (time.perf_counter() - began) / times


def start(binary: str) -> None:
    """A new process up to its first answer: the median of 21 runs, taken in turns."""
    questions = [
        (["words", "check", "quiz"], "words.check('quiz')"),
        (["wheel", "solve", BOARD], f"wheel.solve({BOARD!r})"),
        (["scrabble", "moves", "--rack", "RETINA?"], "scrabble.moves(rack='RETINA?')"),
    ]
    for arguments, call in questions:
        lines = [[binary, *arguments], [sys.executable, "-c", f"import wordwright; print(wordwright.{call})"]]
        runs = [[seconds(partial(subprocess.check_output, line)) for line in lines] for _ in range(21)]
        command, python = map(median, zip(*runs, strict=True))
        print(f"{call}: the command {command:.3f} s, Python {python:.3f} s, {python - command:.3f} s more")


def call(binary: str) -> None:
    """A call, beside the same request in a long stream to `batch`: the median of 9 runs of 10,000, taken in turns."""
    times = 10_000
    calls: list[tuple[dict[str, object], Callable[[], object]]] = [
        ({"op": "words/check", "words": ["quiz"]}, lambda: wordwright.words.check("quiz").valid),
        ({"op": "words/find", "pattern": "qui_"}, lambda: wordwright.words.find("qui_").words[0].word),
    ]
    for request, work in calls:
        lines = (json.dumps(request) + "\n").encode() * times
        batch = partial(subprocess.run, [binary, "batch"], input=lines, stdout=subprocess.DEVNULL, check=True)
        runs = [(1e6 * seconds(batch) / times, 1e6 * seconds(work, times)) for _ in range(9)]
        engine, python = map(median, zip(*runs, strict=True))
        print(f"{request['op']}: batch {engine:.1f} µs, Python {python:.1f} µs, {python - engine:.1f} µs more")


def by_counts(turn: hangman.Turn) -> str:
    counts = turn.letter_counts
    return max(counts, key=counts.__getitem__)


def by_candidates(turn: hangman.Turn) -> str:
    counts = Counter(letter for word in turn.candidates for letter in set(word))
    return max(turn.open_letters, key=counts.__getitem__)


def plain_game(secret: str, candidates: list[str]) -> int:
    """The misses of the same strategy with no engine. `candidates` start as the words of the secret's length."""
    open_letters, hidden, misses = list("abcdefghijklmnopqrstuvwxyz"), set(secret), 0
    while hidden:
        counts = Counter(letter for word in candidates for letter in set(word))
        letter = max(open_letters, key=counts.__getitem__)
        open_letters.remove(letter)
        if letter in hidden:
            hidden.remove(letter)
            cells = [cell for cell, own in enumerate(secret) if own == letter]
            candidates = [
                word
                for word in candidates
                if word.count(letter) == len(cells) and all(word[cell] == letter for cell in cells)
            ]
        else:
            misses += 1
            candidates = [word for word in candidates if letter not in word]
    return misses


def strategy(file: str) -> None:
    """The commonest letter among the candidates, against every word of a list of lower-case words."""
    words = sorted(set(Path(file).read_text(encoding="utf-8").split()))
    by_length = defaultdict(list)
    for word in words:
        by_length[len(word)].append(word)
    sample = random.Random(1).sample(words, SAMPLE)
    began = time.perf_counter()
    misses = sum(plain_game(secret, by_length[len(secret)]) for secret in sample)
    plain = (time.perf_counter() - began) / SAMPLE * len(words)
    print(f"plain Python: {plain:,.0f} s for {len(words):,} words, from a sample of {SAMPLE}")

    for own in (by_counts, by_candidates):
        began = time.perf_counter()
        result = hangman.simulate(strategies=own, lexicon=file, lives=LIVES).results[0]
        taken = time.perf_counter() - began
        print(f"{result.strategy}: {taken:.1f} s, {plain / taken:,.0f} times as fast; {result.wins:,} wins")
    if misses != hangman.simulate(strategies=by_counts, lexicon=file, secrets=sample).results[0].misses:
        sys.exit("plain Python and the engine disagree on the sample")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parts = parser.add_subparsers(required=True)
    for function, names in [(start, ["binary"]), (call, ["binary"]), (strategy, ["file"])]:
        part = parts.add_parser(function.__name__, help=function.__doc__)
        part.set_defaults(function=function)
        for name in names:
            part.add_argument(name)
    given = vars(parser.parse_args())
    given.pop("function")(**given)
