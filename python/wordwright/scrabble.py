"""Scrabble: moves, analysis, matches and games."""

# Generated from the operations' schemas by `.ci/python generate`. Do not edit.

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from ._calls import Operation
from ._requests import Players, StrPath, WordList
from ._results import Result, Table, field
from ._turns import ScrabbleTurn

__all__ = [
    "AnalyzeResponse",
    "AnalyzeTurn",
    "ApplyResponse",
    "AutoplayResponse",
    "AutoplayResult",
    "Averages",
    "BestResponse",
    "Cost",
    "Diagram",
    "Doubt",
    "Draw",
    "EndgameResponse",
    "ExplainResponse",
    "Explanation",
    "FollowResponse",
    "FollowTurn",
    "GameResponse",
    "LastChallenge",
    "LeavesResponse",
    "Leftover",
    "Lesson",
    "Move",
    "MovesResponse",
    "Parts",
    "Phony",
    "PlacedTile",
    "Played",
    "PositionResponse",
    "PreendgameMove",
    "PreendgameResponse",
    "Record",
    "ReplayResponse",
    "ScanResponse",
    "Sentence",
    "Settings",
    "Setup",
    "SimulateResponse",
    "Solution",
    "Summary",
    "Test",
    "TileKind",
    "TileValue",
    "TrainResponse",
    "Turn",
    "Verdict",
    "analyze",
    "apply",
    "autoplay",
    "best",
    "endgame",
    "explain",
    "follow",
    "game",
    "leaves",
    "moves",
    "position",
    "preendgame",
    "replay",
    "scan",
    "simulate",
    "train",
]


class PlacedTile(Result):
    """A tile on a square."""

    column: int = field()
    """The column, from 0 at the left."""
    face: str = field()
    """The tile, as in a diagram's `squares`."""
    row: int = field()
    """The row, from 0 at the top."""


class Phony(Result):
    """A word on the board that is not in the lexicon."""

    coordinate: str = field()
    """Where it starts: `8D` across, `D8` down."""
    placed: Table[PlacedTile] = field(PlacedTile, is_list=True)
    """Its tiles."""
    word: str = field()
    """Its letters, with a blank in lower case."""


class TileKind(Result):
    """One kind of tile."""

    blank_face: str = field()
    """What a blank that stands for its letter shows in `squares`. It is empty for the blank."""
    count: int = field()
    """How many the set has."""
    held: int = field()
    """How many are on the rack of the player to move."""
    points: int = field()
    """Its points."""
    tile: str = field()
    """Its capital, or `?` for the blank."""
    unseen: int = field()
    """How many are in the bag or on the opponent's rack."""


class Diagram(Result):
    """The position."""

    bag: int = field()
    """How many tiles are in the bag."""
    board: str = field()
    """The first field of that: the board alone."""
    bonus_points: int | None = field()
    """The points for covering `bonus_square`."""
    bonus_square: str | None = field()
    """The square that is worth `bonus_points`, if there is one."""
    has_bonus_square: bool = field()
    """Whether the rules have a bonus square, even if its place is not given."""
    language: str = field()
    """The language's code."""
    lexicon: str | None = field()
    """The lexicon's name, if it was chosen by one."""
    opponent_rack: str = field()
    """As much of the opponent's rack as was given, or all of it if the bag is empty."""
    phonies: Table[Phony] = field(Phony, is_list=True)
    """The words on the board that are not in the lexicon."""
    position: str = field()
    """The position as CGP, which names its rules."""
    premiums: list[str] = field()
    """The rows of premiums, a character for each square, as in a rule file."""
    rack: str = field()
    """The rack of the player to move."""
    rack_size: int = field()
    """How many tiles a full rack has."""
    rules: str = field()
    """The rule set's name."""
    scoreless_turns: int = field()
    """How many turns in a row, just before this one, were scoreless."""
    scores: list[int] = field()
    """The score of the player to move, then the opponent's."""
    squares: list[list[str]] = field()
    """The rows from the top. A square is empty text, a capital, or a small letter for a blank. In a script with no
    capitals, a blank is its letter and `?`.
    """
    start_square: str = field()
    """The square that the first play must cover."""
    tile_set: Table[TileKind] = field(TileKind, is_list=True)
    """Each kind of tile, the blank first."""
    turns_left: int | None = field()
    """With an empty bag, under rules that then give each player one more turn: how many turns are left, with this
    one.
    """


class Move(Result):
    """A move and what it is worth."""

    coordinate: str | None = field()
    """Where a play's word starts: `8D` across, `D8` down."""
    equity: float = field()
    """Its score plus the worth of its leave, adjusted for the opening and the end of the bag."""
    estimated: bool = field(absent=False)
    """Whether `win_probability` and `mean_spread_change` are estimates, as they are unless an exact search of this
    move ran to its end.
    """
    included: bool = field(absent=False)
    """Whether the request's `include` names it."""
    iterations: int | None = field()
    """How many times it was played out."""
    kind: Literal["play", "exchange", "pass", "withdrawn", "challenge_bonus", "going_out", "rack_penalty", "time_penalty"] = field()
    """What it is."""
    leave: str = field()
    """The tiles that stay on the rack."""
    marked_word: str | None = field()
    """That word with the older tiles in parentheses: `WIN(D)Y`."""
    mean_spread_change: float | None = field()
    """How much the mover's lead grows with it: on average over the turns that were looked at, or in an endgame
    until the end.
    """
    offensive: bool = field(absent=False)
    """Whether it is the opponent's move in an endgame's line and makes a word that `family` keeps out of
    suggestions.
    """
    placed: Table[PlacedTile] = field(PlacedTile, is_list=True)
    """The tiles that a play lays."""
    rank: int | None = field()
    """Its place in the ranking, from 1. Only a ranked list has it."""
    score: int = field()
    """The points that it scores, without any for going out."""
    standard_error: float | None = field()
    """The standard error of a simulated `win_probability`."""
    text: str = field()
    """The move as requests take it: `8D WIN.Y`, `-QV` or `pass`. It is empty for an event that is no move, and for
    an exchange of unknown tiles.
    """
    tiles: str = field()
    """A play as GCG writes it, with `.` for a square already filled and lower case for a blank; or the tiles thrown
    back, if known; or the tiles left at the end.
    """
    variant: bool = field(absent=False)
    """Whether `group` has put it under the move before it, which makes the same word."""
    win_probability: float | None = field()
    """The chance to win after it, with a tie as half a win. `scrabble/moves` gives it only when it sorts by value."""
    word: str | None = field()
    """A play's whole word."""


class MovesResponse(Result):
    """The result of `scrabble.moves`."""

    diagram: Diagram = field(Diagram)
    """The position."""
    moves: Table[Move] = field(Move, is_list=True)
    """The best moves and the included ones, best first. A pass is listed only if there is no other move, or if it
    is included.
    """
    total: int = field()
    """How many legal plays there are, less any that `family` keeps out. Exchanges and the pass are not counted."""


class Averages(Result):
    """The next two turns, if there was time to sample them and the bag is not empty."""

    next_bingo_rate: float = field()
    """The share of those moves that are bingos."""
    next_out_rate: float = field()
    """The share of them that go out."""
    next_score: float = field()
    """The points of the player's next move."""
    reply_bingo_rate: float = field()
    """The share of those replies that are bingos."""
    reply_score: float = field()
    """The points of the opponent's reply."""


class Parts(Result):
    """The move that came out ahead."""

    averages: Averages | None = field(Averages)
    """The next two turns, if there was time to sample them and the bag is not empty."""
    leave: str = field()
    """The tiles that stay on the rack."""
    leave_value: float = field()
    """What those are worth, in points."""
    mean_spread_change: float | None = field()
    """How much the mover's lead grows with it, if the search measured that."""
    score: int = field()
    """The points that it scores."""
    text: str = field()
    """The move, as requests take it."""
    win_probability: float = field()
    """The chance to win after it, as the search found."""


class Sentence(Result):
    """A sentence of the coach's, without its full stop."""

    key: str = field()
    """The kind of sentence, such as `coach_despite`."""
    message: str = field()
    """Its English, whose wording may change."""


class Explanation(Result):
    """Why one move came out ahead of another."""

    ahead: Parts = field(Parts)
    """The move that came out ahead."""
    behind: Parts = field(Parts)
    """The other move."""
    judgement: Literal["best", "close", "unsettled", "mistake"] = field()
    """How the move that is behind stands: `mistake` if it is clearly worse."""
    sentences: Table[Sentence] = field(Sentence, is_list=True)
    """The same sentences as keys and values, from which a program can word them in another language."""
    standard_errors: Averages | None = field(Averages)
    """The standard error of the difference in each of their `averages`."""
    text: str = field()
    """One or two sentences of English."""
    topic: Literal["missed_bingo", "score", "leave", "defence", "setup", "endgame", "phony", "other"] = field()
    """What the difference is mostly about."""


class SimulateResponse(Result):
    """The result of `scrabble.simulate`."""

    diagram: Diagram = field(Diagram)
    """The position."""
    explanations: Table[Explanation] = field(Explanation, is_list=True)
    """Why the first move is ahead of each of the next four, and of each included one."""
    method: Literal["static", "simulation", "pre_endgame", "endgame"] = field()
    """How they were compared."""
    moves: Table[Move] = field(Move, is_list=True)
    """The best of the moves that were compared, and the included ones, best first."""
    proved: bool = field()
    """Whether the search was exact and ran to its end."""
    seed: int = field()
    """The seed."""
    total: int = field()
    """How many legal plays there are."""


class BestResponse(Result):
    """The result of `scrabble.best`."""

    diagram: Diagram = field(Diagram)
    """The position."""
    explanations: Table[Explanation] = field(Explanation, is_list=True)
    """Why the first move is ahead of each of the next four, and of each included one."""
    method: Literal["static", "simulation", "pre_endgame", "endgame"] = field()
    """How they were compared."""
    moves: Table[Move] = field(Move, is_list=True)
    """The best of the moves that were compared, and the included ones, best first."""
    proved: bool = field()
    """Whether the search was exact and ran to its end."""
    seed: int = field()
    """The seed."""
    total: int = field()
    """How many legal plays there are."""


class ExplainResponse(Result):
    """The result of `scrabble.explain`."""

    attempt: Literal["right", "as_good", "may_be_as_good", "slightly_worse", "repeat", "seems_worse", "worse"] | None = field()
    """With `instead_of`, how your move stands as a new try."""
    explanation: Explanation | None = field(Explanation)
    """Why one of the two came out ahead."""
    is_same_move: bool = field()
    """Whether `move` and `against` are the same, so that nothing was searched."""
    is_slight: bool = field()
    """Whether it is a mistake that loses under 3 points of chance and 5 of equity or final spread."""
    is_solved: bool = field()
    """Whether that try solves the puzzle."""
    judgement: Literal["best", "close", "unsettled", "mistake"] = field()
    """How your move stands against the other: `best` if it did not come out behind."""
    played: Move = field(Move)
    """Your move."""
    rival: Move | None = field(Move)
    """The other move. There is none if the two are the same, or if yours is an endgame's best."""
    seed: int = field()
    """The seed."""


class Leftover(Result):
    """What the tiles that are left on a rack do to a score at the end of a game."""

    kind: Literal["play", "exchange", "pass", "withdrawn", "challenge_bonus", "going_out", "rack_penalty", "time_penalty"] = field()
    """`going_out` if the tiles are the other player's, and `rack_penalty` if they are their own."""
    score: int = field()
    """The points gained or lost."""
    seat: int = field()
    """Whose score changes: 0 for the player to move in the request's position."""
    tiles: str = field()
    """The tiles, as far as they are known."""


class EndgameResponse(Result):
    """The result of `scrabble.endgame`."""

    diagram: Diagram = field(Diagram)
    """The position."""
    final_spread: int = field()
    """The mover's lead at the end of the game."""
    leftovers: Table[Leftover] = field(Leftover, is_list=True)
    """What the tiles that are then left are worth."""
    line: Table[Move] = field(Move, is_list=True)
    """The moves of both players in turn, to the end of the game."""
    proved: bool = field()
    """Whether neither player can do better. If not, the line is the best found in the time, and the spreads are
    estimates.
    """
    spread_change: int = field()
    """The mover's points from now on less the opponent's, with what the last racks are worth."""
    totals: list[int] = field()
    """The final score of the player to move, then the opponent's."""


class Draw(Result):
    """How a move fares if the bag holds certain tiles."""

    probability: float = field()
    """The chance that it holds them."""
    tiles: str = field()
    """The tiles in the bag."""
    win_probability: float = field()
    """The chance to win then, with a tie as half a win."""


class PreendgameMove(Result):
    """A move, and how it fares in each draw."""

    coordinate: str | None = field()
    """Where a play's word starts: `8D` across, `D8` down."""
    draws: Table[Draw] = field(Draw, is_list=True)
    """All that the bag may hold, unless there was no time to go through it."""
    equity: float = field()
    """Its score plus the worth of its leave, adjusted for the opening and the end of the bag."""
    estimated: bool = field(absent=False)
    """Whether `win_probability` and `mean_spread_change` are estimates, as they are unless an exact search of this
    move ran to its end.
    """
    included: bool = field(absent=False)
    """Whether the request's `include` names it."""
    iterations: int | None = field()
    """How many times it was played out."""
    kind: Literal["play", "exchange", "pass", "withdrawn", "challenge_bonus", "going_out", "rack_penalty", "time_penalty"] = field()
    """What it is."""
    leave: str = field()
    """The tiles that stay on the rack."""
    marked_word: str | None = field()
    """That word with the older tiles in parentheses: `WIN(D)Y`."""
    mean_spread_change: float | None = field()
    """How much the mover's lead grows with it: on average over the turns that were looked at, or in an endgame
    until the end.
    """
    offensive: bool = field(absent=False)
    """Whether it is the opponent's move in an endgame's line and makes a word that `family` keeps out of
    suggestions.
    """
    placed: Table[PlacedTile] = field(PlacedTile, is_list=True)
    """The tiles that a play lays."""
    proved: bool = field()
    """Whether its chance is exact. If not, the searches behind it left moves out."""
    rank: int | None = field()
    """Its place in the ranking, from 1. Only a ranked list has it."""
    score: int = field()
    """The points that it scores, without any for going out."""
    standard_error: float | None = field()
    """The standard error of a simulated `win_probability`."""
    text: str = field()
    """The move as requests take it: `8D WIN.Y`, `-QV` or `pass`. It is empty for an event that is no move, and for
    an exchange of unknown tiles.
    """
    tiles: str = field()
    """A play as GCG writes it, with `.` for a square already filled and lower case for a blank; or the tiles thrown
    back, if known; or the tiles left at the end.
    """
    variant: bool = field(absent=False)
    """Whether `group` has put it under the move before it, which makes the same word."""
    win_probability: float | None = field()
    """The chance to win after it, with a tie as half a win. `scrabble/moves` gives it only when it sorts by value."""
    word: str | None = field()
    """A play's whole word."""


class PreendgameResponse(Result):
    """The result of `scrabble.preendgame`."""

    diagram: Diagram = field(Diagram)
    """The position."""
    moves: Table[PreendgameMove] = field(PreendgameMove, is_list=True)
    """The best moves and the included ones, likeliest to win first."""
    proved: bool = field()
    """Whether every chance is exact, and no move that is left out is better than the best ones."""
    total: int = field()
    """How many legal plays there are."""


class Played(Result):
    """The play that `placed` makes, whatever its words and the rack. It is not in the diagram."""

    coordinate: str | None = field()
    """Where a play's word starts: `8D` across, `D8` down."""
    kind: Literal["play", "exchange", "pass", "withdrawn", "challenge_bonus", "going_out", "rack_penalty", "time_penalty"] = field()
    """What it is."""
    marked_word: str | None = field()
    """That word with the older tiles in parentheses: `WIN(D)Y`."""
    placed: Table[PlacedTile] = field(PlacedTile, is_list=True)
    """The tiles that a play lays."""
    score: int = field()
    """The points that it scores."""
    text: str = field()
    """The move as requests take it: `8D WIN.Y`, `-QV` or `pass`. It is empty for an event that is no move, and for
    an exchange of unknown tiles.
    """
    tiles: str = field()
    """A play as GCG writes it, with `.` for a square already filled and lower case for a blank; or the tiles thrown
    back, if known; or the tiles left at the end.
    """
    word: str | None = field()
    """A play's whole word."""


class Settings(Result):
    """The fields that name the rules and the words of this position."""

    bonus_square: str | None = field()
    """Where this game's bonus square is, such as Kelimelik's +25: C5."""
    family: bool | None = field()
    """Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and off with any
    other, and in studies and matches.
    """
    keep_names: bool = field()
    """Keep the list's names and its words with an apostrophe."""
    language: str | None = field()
    """The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a language file.
    Default: the lexicon's own, or en.
    """
    leaves: str | None = field()
    """Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the lexicon, or else
    for the tiles.
    """
    lexicon: str | None = field()
    """A built-in or stored lexicon's name, or a word list's path. Default: the language's own."""
    premiums: list[str] | None = field()
    """The rows of premiums, as in a diagram, if this game has a random board."""
    rules: str | None = field()
    """The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML file."""
    rules_version: int | None = field()
    """1 for the rules as release 0.1.0 had them. A game that it saved sets this."""


class PositionResponse(Result):
    """The result of `scrabble.position`."""

    diagram: Diagram = field(Diagram)
    """The position."""
    played: Played | None = field(Played)
    """The play that `placed` makes, whatever its words and the rack. It is not in the diagram."""
    settings: Settings = field(Settings)
    """The fields that name the rules and the words of this position."""


class Solution(Result):
    """One reading of a doubtful tile."""

    probability: float = field()
    """Its chance by the picture and the words. It is 0 if only the rules suggest it."""
    text: str = field()
    """As in a diagram's `squares`, or `?` for a blank on the rack."""


class Doubt(Result):
    """A tile that may have been misread."""

    alternatives: Table[Solution] = field(Solution, is_list=True)
    """What it may be. The first is what was taken."""
    square: str = field()
    """Its square, such as `H8`, or `rack`."""


class ScanResponse(Result):
    """The result of `scrabble.scan`."""

    board: str = field()
    """The board, as CGP's first field."""
    diagram: Diagram | None = field(Diagram)
    """The position, unless it has more copies of a tile than the set."""
    doubts: Table[Doubt] = field(Doubt, is_list=True)
    """The tiles that may have been misread."""
    language: str = field()
    """The language's code."""
    position: str = field()
    """The position as CGP, which names its rules. The scores are not read, and stand at 0."""
    premiums: list[str] = field()
    """The rows of premiums, as in a diagram."""
    rack: str = field()
    """The rack, with ? for a blank."""
    rules: str = field()
    """The rule set's name."""
    settings: Settings = field(Settings)
    """The fields that name the rules and the words of this position."""
    squares: list[list[str]] = field()
    """The same as rows of squares, as in a diagram."""


class ApplyResponse(Result):
    """The result of `scrabble.apply`."""

    diagram: Diagram = field(Diagram)
    """The position that follows, with the other player to move. Its scores leave out `leftovers`."""
    leftovers: Table[Leftover] = field(Leftover, is_list=True)
    """What the last racks are then worth."""
    over: bool = field()
    """Whether the move ends the game."""
    played: Played = field(Played)
    """The move, with its score."""
    totals: list[int] = field()
    """The score of the player who moved, then the other's, with `leftovers`."""


class FollowTurn(Result):
    """One event of a game."""

    coordinate: str | None = field()
    """Where a play's word starts: `8D` across, `D8` down."""
    kind: Literal["play", "exchange", "pass", "withdrawn", "challenge_bonus", "going_out", "rack_penalty", "time_penalty"] = field()
    """What it is."""
    marked_word: str | None = field()
    """That word with the older tiles in parentheses: `WIN(D)Y`."""
    note: str | None = field()
    """The record's comments on it."""
    placed: Table[PlacedTile] = field(PlacedTile, is_list=True)
    """The tiles that a play lays."""
    player: str = field()
    """The player's nickname."""
    position: str = field()
    """The position beforehand as the player saw it, as CGP."""
    rack: str = field()
    """As much as is known of the player's rack beforehand."""
    recorded_score: int = field()
    """The points that the record gives."""
    recorded_total: int = field()
    """The player's total afterwards, as recorded."""
    score: int = field()
    """The points gained or lost, as computed."""
    seat: int = field()
    """The player's place in `names` and `totals`, from 0."""
    text: str = field()
    """The move as requests take it: `8D WIN.Y`, `-QV` or `pass`. It is empty for an event that is no move, and for
    an exchange of unknown tiles.
    """
    tiles: str = field()
    """A play as GCG writes it, with `.` for a square already filled and lower case for a blank; or the tiles thrown
    back, if known; or the tiles left at the end.
    """
    turn: int = field()
    """Its number, from 1."""
    word: str | None = field()
    """A play's whole word."""


class FollowResponse(Result):
    """The result of `scrabble.follow`."""

    diagram: Diagram = field(Diagram)
    """The position as you see it, whoever is to move."""
    history: list[str] = field()
    """The moves so far, with those that lead to `later`."""
    over: bool = field()
    """Whether the game is over."""
    text: str | None = field()
    """The game as GCG, if it has a move and was followed from its start."""
    to_move: int = field()
    """The seat of the player whose turn it is."""
    turns: Table[FollowTurn] = field(FollowTurn, is_list=True)
    """The score sheet, on which your seat is 0."""
    unknown_tiles: int = field()
    """How many tiles you hold beyond those in the diagram's `rack`."""


class ReplayResponse(Result):
    """The result of `scrabble.replay`."""

    is_saved_game: bool = field()
    """Whether it is a saved game against the computer, which `scrabble/game` can take up."""
    names: list[str] = field()
    """The players' full names, player 1 first."""
    over: bool = field()
    """Whether the game has reached its end."""
    position: str = field()
    """The position after the last turn, as CGP."""
    settings: Settings = field(Settings)
    """The fields that name the rules and the words of this game."""
    text: str = field()
    """The record as GCG again."""
    totals: list[int] = field()
    """The last totals as recorded, player 1 first."""
    turns: Table[FollowTurn] = field(FollowTurn, is_list=True)
    """The record's events."""


class Cost(Result):
    """What one kind of mistake has cost."""

    equity_lost: float = field()
    """The equity that they lost."""
    estimated: bool = field()
    """Whether those rest on any estimate."""
    mistakes: int = field()
    """How many there were."""
    topic: Literal["missed_bingo", "score", "leave", "defence", "setup", "endgame", "phony", "other"] = field()
    """The kind."""
    win_probability_lost: float = field()
    """The chance to win that they lost, added up: 1 is a whole game."""


class Lesson(Result):
    """A mistake, and the game that it was made in."""

    best: Played = field(Played)
    """The best move that was found."""
    equity_lost: float = field()
    """The equity that it lost; in an endgame, the final spread."""
    estimated: bool = field()
    """Whether those are estimates."""
    explanation: Explanation = field(Explanation)
    """Why the best move is better."""
    file: str | None = field()
    """The file that it came from, if any."""
    is_large: bool = field()
    """Whether it lost 5 points of chance or 15 of equity."""
    last_play: str | None = field()
    """The opponent's play just before, if there was one."""
    missed_word: str | None = field()
    """The best move's word, if that was a missed bingo or won on points and by equity with another word of four
    letters or more.
    """
    played: Played = field(Played)
    """The move that was made."""
    player: str = field()
    """The player's full name."""
    position: str = field()
    """The position as the player saw it, as CGP."""
    settings: Settings = field(Settings)
    """The fields that name the rules and the words of its game."""
    topic: Literal["missed_bingo", "score", "leave", "defence", "setup", "endgame", "phony", "other"] = field()
    """What kind of mistake it was."""
    turn: int = field()
    """Its turn in the game, from 1."""
    win_probability_lost: float = field()
    """The chance to win that it lost."""


class Summary(Result):
    """One player's figures."""

    best_moves: int = field()
    """How many of those were the best as far as the search can tell, the close and unsettled ones among them."""
    close_moves: int = field()
    """How many were close."""
    equity_lost: float = field()
    """The equity lost by the mistakes."""
    estimated: bool = field()
    """Whether those losses rest on any estimate."""
    judged: int = field()
    """How many of their moves were judged with the whole rack known."""
    missed_bingos: int = field()
    """On how many turns a bingo went unplayed."""
    mistakes: int = field()
    """How many were mistakes."""
    phony_plays: int = field()
    """How many of their plays made a phony, in the games whose own list was used."""
    player: str = field()
    """The player's full name."""
    unsettled_moves: int = field()
    """How many are unsettled."""
    win_probability_lost: float = field()
    """The chance to win lost by the mistakes, added up."""


class Verdict(Result):
    """How the move compares with the best. An event that is no move has none, nor has a move whose rack is missing
    or impossible.
    """

    best: Move = field(Move)
    """The best move that was found, which is the one made unless that was a mistake."""
    equity_lost: float = field()
    """The best move's equity less that of the move made; in an endgame, the final spread lost."""
    estimated: bool = field()
    """Whether the chance and the losses are estimates."""
    explanation: Explanation | None = field(Explanation)
    """Why `best` or `rival` came out ahead of the move made."""
    is_best: bool = field()
    """Whether the move made is the best, or as good as far as the search can tell."""
    is_large: bool = field()
    """Whether it is a mistake that lost 5 points of chance or 15 of equity."""
    judgement: Literal["best", "close", "unsettled", "mistake"] = field()
    """What the comparison comes to. Only a mistake has another `best` move, and losses."""
    method: Literal["static", "simulation", "pre_endgame", "endgame"] = field()
    """How the moves were compared."""
    missed_bingo: Move | None = field(Move)
    """The best bingo, if there was one and none was played."""
    partial_rack: bool = field()
    """Whether the record gives only part of the rack. Only those tiles were then considered, and the move is left
    out of the summary's losses.
    """
    proved: bool = field()
    """Whether the search was exact and ran to its end."""
    rival: Move | None = field(Move)
    """In a close or unsettled turn, the move that came out ahead and may be better."""
    win_probability: float = field()
    """The player's chance to win after the move made."""
    win_probability_lost: float = field()
    """The best move's chance to win, less that one."""


class AnalyzeTurn(Result):
    """One event of a game, analysed."""

    coordinate: str | None = field()
    """Where a play's word starts: `8D` across, `D8` down."""
    kind: Literal["play", "exchange", "pass", "withdrawn", "challenge_bonus", "going_out", "rack_penalty", "time_penalty"] = field()
    """What it is."""
    marked_word: str | None = field()
    """That word with the older tiles in parentheses: `WIN(D)Y`."""
    note: str | None = field()
    """The record's comments on it."""
    phonies: Table[Phony] = field(Phony, is_list=True)
    """The words that a play made and that are not in the lexicon."""
    placed: Table[PlacedTile] = field(PlacedTile, is_list=True)
    """The tiles that a play lays."""
    player: str = field()
    """The player's nickname."""
    position: str = field()
    """The position beforehand as the player saw it, as CGP."""
    rack: str = field()
    """As much as is known of the player's rack beforehand."""
    recorded_score: int = field()
    """The points that the record gives."""
    recorded_total: int = field()
    """The player's total afterwards, as recorded."""
    score: int = field()
    """The points gained or lost, as computed."""
    seat: int = field()
    """The player's place in `names` and `totals`, from 0."""
    text: str = field()
    """The move as requests take it: `8D WIN.Y`, `-QV` or `pass`. It is empty for an event that is no move, and for
    an exchange of unknown tiles.
    """
    tiles: str = field()
    """A play as GCG writes it, with `.` for a square already filled and lower case for a blank; or the tiles thrown
    back, if known; or the tiles left at the end.
    """
    turn: int = field()
    """Its number, from 1."""
    verdict: Verdict | None = field(Verdict)
    """How the move compares with the best. An event that is no move has none, nor has a move whose rack is missing
    or impossible.
    """
    word: str | None = field()
    """A play's whole word."""


class Record(Result):
    """One game, analysed."""

    file: str | None = field()
    """The file that it came from, if any."""
    has_own_list: bool = field()
    """Whether the list is known to be the game's own. If not, no play is counted as a phony."""
    listed_turns: list[int] = field()
    """The numbers of the turns that `player` and `only_large` ask for, in order."""
    names: list[str] = field()
    """The players' full names, player 1 first."""
    summaries: Table[Summary] = field(Summary, is_list=True)
    """Each player's figures, player 1 first."""
    totals: list[int] = field()
    """The last totals as recorded, player 1 first."""
    turns: Table[AnalyzeTurn] = field(AnalyzeTurn, is_list=True)
    """The record's events."""
    worst_turns: list[int] = field()
    """The numbers of the turns that were mistakes, the one that lost the most chance first."""


class AnalyzeResponse(Result):
    """The result of `scrabble.analyze`."""

    costs: Table[Cost] = field(Cost, is_list=True)
    """What each kind of mistake cost over all the games, the dearest first, whatever `only_large` is."""
    lessons: Table[Lesson] = field(Lesson, is_list=True)
    """The mistakes of all the games, the worst first. `scrabble/explain` judges a new try at one."""
    missed_words: list[str] = field()
    """The words of the missed bingos and higher scores, the dearest first, for `words/quiz`."""
    partial_rack_mistakes: int = field()
    """How many mistakes the costs and the lessons leave out, as only a part of the rack is known."""
    records: Table[Record] = field(Record, is_list=True)
    """The games."""
    seed: int = field()
    """The seed."""
    summaries: Table[Summary] = field(Summary, is_list=True)
    """Each player's figures over all the games, in the order in which they first appear."""


class AutoplayResult(Result):
    """How one player did. The intervals hold 95%, and treat a pair of games as one draw, since its two games share
    their luck.
    """

    mean_bingos: float = field()
    """The mean number of bingos in a game."""
    mean_score: float = field()
    """The mean final score."""
    mean_spread: float = field()
    """The mean lead at the end."""
    mean_spread_interval: list[float] | None = field()
    """The interval for `mean_spread`, which takes at least two pairs."""
    player: Literal["beginner", "casual", "score", "static", "value", "best"] = field()
    """The player."""
    seconds_per_move: float = field()
    """The mean time for a move, on one thread. No seed fixes it."""
    ties: int = field()
    """The games tied."""
    win_rate: float = field()
    """The share of games won, with a tie as half a win."""
    win_rate_interval: list[float] = field()
    """The interval for `win_rate`."""
    wins: int = field()
    """The games won."""


class Test(Result):
    """What the sequential test of `sprt` has shown."""

    bound: float = field()
    """The test ends when that ratio reaches this, or falls to its negative."""
    conclusion: Literal["better", "no_better", "undecided"] = field()
    """What it has shown of the first player."""
    log_likelihood_ratio: float = field()
    """The log of how much likelier the games are if the first player is better by the margin."""
    margin: float = field()
    """The margin that it looks for, in percentage points over 50."""


class AutoplayResponse(Result):
    """The result of `scrabble.autoplay`."""

    games: int = field()
    """How many games count. A match that is stopped keeps its first whole pairs."""
    planned_games: int = field()
    """How many games were to be played."""
    results: Table[AutoplayResult] = field(AutoplayResult, is_list=True)
    """Each player's results, in the order of `players`. Empty if no game ended."""
    seed: int = field()
    """The seed."""
    test: Test | None = field(Test)
    """What the sequential test of `sprt` has shown."""


class TileValue(Result):
    """What keeping one tile is worth."""

    tile: str = field()
    """The tile, with `?` for the blank."""
    value: float = field()
    """Its worth in points, over drawing a tile at random."""


class TrainResponse(Result):
    """The result of `scrabble.train`."""

    elapsed_seconds: float = field()
    """How long the training took."""
    games: int = field()
    """How many games the evaluation learned from."""
    is_default: bool = field()
    """Whether they are now used for this lexicon and these rules without being named."""
    name: str = field()
    """The name under which the values are stored."""
    rounds: int = field()
    """How many rounds were run."""
    seed: int = field()
    """The seed."""
    tile_values: Table[TileValue] = field(TileValue, is_list=True)
    """The leaves of one tile, best first."""


class LeavesResponse(Result):
    """The result of `scrabble.leaves`."""

    tile_values: Table[TileValue] = field(TileValue, is_list=True)
    """The leaves of one tile, best first."""


class LastChallenge(Result):
    """How a challenge came out, if it was the user's last move or the answer to it."""

    points: int = field()
    """The points that the play's owner gained by it."""
    seat: int = field()
    """The challenger's seat."""
    turn_lost: bool = field()
    """Whether the challenger lost their turn."""
    valid: bool = field()
    """Whether all its words are good. If not, it came off."""
    word: str = field()
    """The whole word of the play that was challenged."""


class Setup(Result):
    """The setup to send back, with its seed and its bonus square."""

    bonus_square: str | None = field()
    """Where this game's bonus square is, such as Kelimelik's +25: C5."""
    challenge: Literal["void", "single", "double", "five_point", "ten_point"] | None = field()
    """The challenge rule. Default: the rule set's, which is void in those built in."""
    computer_starts: bool = field()
    """Let the computer make the first move."""
    family: bool | None = field()
    """Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and off with any
    other, and in studies and matches.
    """
    iterations: int | None = field()
    """The most times to play out each candidate. Without `seconds`, equal seeds then give equal results on any
    machine.
    """
    keep_names: bool = field()
    """Keep the list's names and its words with an apostrophe."""
    language: str | None = field()
    """The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a language file.
    Default: the lexicon's own, or en.
    """
    leaves: str | None = field()
    """Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the lexicon, or else
    for the tiles.
    """
    lexicon: str | None = field()
    """A built-in or stored lexicon's name, or a word list's path. Default: the language's own."""
    opponent: Literal["beginner", "casual", "score", "static", "value", "best"] = field()
    """The computer's strength."""
    premiums: list[str] | None = field()
    """The rows of premiums, as in a diagram, if this game has a random board."""
    rules: str | None = field()
    """The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML file."""
    rules_version: int | None = field()
    """1 for the rules as release 0.1.0 had them. A game that it saved sets this."""
    seconds: float | None = field()
    """The time to think about one move."""
    seed: int | None = field()
    """Fixes the random draws. Default: a random one, which the response gives."""


class GameResponse(Result):
    """The result of `scrabble.game`."""

    diagram: Diagram = field(Diagram)
    """The position as the user sees it."""
    history: list[str] = field()
    """The history to send back, with the computer's answer."""
    last_challenge: LastChallenge | None = field(LastChallenge)
    """How a challenge came out, if it was the user's last move or the answer to it."""
    over: bool = field()
    """Whether the game is over."""
    seat: int = field()
    """The user's seat: 0 if they started."""
    setup: Setup = field(Setup)
    """The setup to send back, with its seed and its bonus square."""
    text: str = field()
    """The game as GCG, from which it can be taken up again."""
    turns: Table[FollowTurn] = field(FollowTurn, is_list=True)
    """The score sheet. Until the game is over it hides the computer's tiles."""
    undo: int | None = field()
    """How much of `history` to keep in order to take the user's last move back, if they have made one."""


class Turn(ScrabbleTurn):
    """What a player sees when it must move."""

    diagram: Diagram = field(Diagram)
    """The position, with no more of the opponent's rack than the player can know."""
    seed: int = field()
    """A seed for any random choice on this turn."""
    settings: Settings = field(Settings)
    """The fields that name the match's rules and words, for any request about this position."""


def moves(
    position: StrPath | None = None,
    *,
    bonus_square: str | None = None,
    family: bool | None = None,
    group: bool = False,
    include: Iterable[str] | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    last_play: str | None = None,
    last_turn: bool | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    opponent_rack: str | None = None,
    premiums: Iterable[str] | None = None,
    rack: str | None = None,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    scoreless_turns: int | None = None,
    scores: Iterable[int] | None = None,
    sort: Literal["equity", "score", "value"] | None = None,
    square: str | None = None,
    squares: Iterable[Iterable[str]] | None = None,
    top: int | None = None,
    turn: int | None = None,
    word: str | None = None,
) -> MovesResponse:
    """List a position's moves, by equity, by score or by the learned evaluation.

    Args:
        position: A CGP position, or a screenshot, or a file that holds CGP, a GCG game or a drawn board.
            Default: the empty board.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        group: Count the plays of one word as one move, wherever they lie and whichever tile is the blank.
        include: Your own moves, to rank beside the best: "8D WINDY", "-QV" to exchange, "pass".
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        last_play: The opponent's last play, which is on the board, with . for each older tile: "8D WIN.Y".
            Simulation infers their leave from it.
        last_turn: In Crossplay with an empty bag: this is the game's very last turn. Default: as the position
            shows, or else the opponent has a reply.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        opponent_rack: As much as is known of the opponent's rack.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        rack: The rack of the player to move, with ? for a blank. It replaces the position's own.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        scoreless_turns: How many turns in a row, just before this one, were scoreless.
        scores: The score of the player to move, then the opponent's. They replace the position's own.
        sort: What to rank the moves by. With `score`, a simulation also tries the top-scoring plays.
        square: Only plays whose word covers this square: H8.
        squares: The board, as in a diagram. It replaces the position's own, as do the two fields below.
        top: How many moves to list, or 0 for all. Default: 10.
        turn: In a GCG game, the position before this turn, as `replay` numbers them. Default: the end.
        word: Only plays whose word is this one, or has it inside.
    """
    return _OPERATIONS["moves"].call(locals())  # type: ignore[no-any-return]


def simulate(
    position: StrPath | None = None,
    *,
    bonus_square: str | None = None,
    family: bool | None = None,
    group: bool = False,
    include: Iterable[str] | None = None,
    iterations: int | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    last_play: str | None = None,
    last_turn: bool | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    opponent_rack: str | None = None,
    premiums: Iterable[str] | None = None,
    rack: str | None = None,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    scoreless_turns: int | None = None,
    scores: Iterable[int] | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    sort: Literal["equity", "score", "value"] | None = None,
    square: str | None = None,
    squares: Iterable[Iterable[str]] | None = None,
    top: int | None = None,
    turn: int | None = None,
    word: str | None = None,
) -> SimulateResponse:
    """Rank moves by their chance to win over random draws, using only what the player can know.

    Args:
        position: A CGP position, or a screenshot, or a file that holds CGP, a GCG game or a drawn board.
            Default: the empty board.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        group: Count the plays of one word as one move, wherever they lie and whichever tile is the blank.
        include: Your own moves, to rank beside the best: "8D WINDY", "-QV" to exchange, "pass".
        iterations: The most times to play out each candidate. Without `seconds`, equal seeds then give equal
            results on any machine.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        last_play: The opponent's last play, which is on the board, with . for each older tile: "8D WIN.Y".
            Simulation infers their leave from it.
        last_turn: In Crossplay with an empty bag: this is the game's very last turn. Default: as the position
            shows, or else the opponent has a reply.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        opponent_rack: As much as is known of the opponent's rack.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        rack: The rack of the player to move, with ? for a blank. It replaces the position's own.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        scoreless_turns: How many turns in a row, just before this one, were scoreless.
        scores: The score of the player to move, then the opponent's. They replace the position's own.
        seconds: The time to think about one move.
        seed: Fixes the random draws. Default: a random one, which the response gives.
        sort: What to rank the moves by. With `score`, a simulation also tries the top-scoring plays.
        square: Only plays whose word covers this square: H8.
        squares: The board, as in a diagram. It replaces the position's own, as do the two fields below.
        top: How many moves to list, or 0 for all. Default: 10.
        turn: In a GCG game, the position before this turn, as `replay` numbers them. Default: the end.
        word: Only plays whose word is this one, or has it inside.
    """
    return _OPERATIONS["simulate"].call(locals())  # type: ignore[no-any-return]


def best(
    position: StrPath | None = None,
    *,
    bonus_square: str | None = None,
    family: bool | None = None,
    group: bool = False,
    include: Iterable[str] | None = None,
    iterations: int | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    last_play: str | None = None,
    last_turn: bool | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    opponent_rack: str | None = None,
    premiums: Iterable[str] | None = None,
    rack: str | None = None,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    scoreless_turns: int | None = None,
    scores: Iterable[int] | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    sort: Literal["equity", "score", "value"] | None = None,
    square: str | None = None,
    squares: Iterable[Iterable[str]] | None = None,
    top: int | None = None,
    turn: int | None = None,
    word: str | None = None,
) -> BestResponse:
    """Find the best move, by the method that suits the position and the budget.

    Args:
        position: A CGP position, or a screenshot, or a file that holds CGP, a GCG game or a drawn board.
            Default: the empty board.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        group: Count the plays of one word as one move, wherever they lie and whichever tile is the blank.
        include: Your own moves, to rank beside the best: "8D WINDY", "-QV" to exchange, "pass".
        iterations: The most times to play out each candidate. Without `seconds`, equal seeds then give equal
            results on any machine.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        last_play: The opponent's last play, which is on the board, with . for each older tile: "8D WIN.Y".
            Simulation infers their leave from it.
        last_turn: In Crossplay with an empty bag: this is the game's very last turn. Default: as the position
            shows, or else the opponent has a reply.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        opponent_rack: As much as is known of the opponent's rack.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        rack: The rack of the player to move, with ? for a blank. It replaces the position's own.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        scoreless_turns: How many turns in a row, just before this one, were scoreless.
        scores: The score of the player to move, then the opponent's. They replace the position's own.
        seconds: The time to think about one move.
        seed: Fixes the random draws. Default: a random one, which the response gives.
        sort: What to rank the moves by. With `score`, a simulation also tries the top-scoring plays.
        square: Only plays whose word covers this square: H8.
        squares: The board, as in a diagram. It replaces the position's own, as do the two fields below.
        top: How many moves to list, or 0 for all. Default: 10.
        turn: In a GCG game, the position before this turn, as `replay` numbers them. Default: the end.
        word: Only plays whose word is this one, or has it inside.
    """
    return _OPERATIONS["best"].call(locals())  # type: ignore[no-any-return]


def explain(
    position: StrPath | None = None,
    *,
    against: str | None = None,
    bonus_square: str | None = None,
    family: bool | None = None,
    instead_of: str | None = None,
    iterations: int | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    last_play: str | None = None,
    last_turn: bool | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    move: str | None = None,
    opponent_rack: str | None = None,
    premiums: Iterable[str] | None = None,
    rack: str | None = None,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    scoreless_turns: int | None = None,
    scores: Iterable[int] | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    squares: Iterable[Iterable[str]] | None = None,
    turn: int | None = None,
) -> ExplainResponse:
    """Say why a move is worse than the best one, or better than the next.

    Args:
        position: A CGP position, or a screenshot, or a file that holds CGP, a GCG game or a drawn board.
            Default: the empty board.
        against: The move to set it beside. Default: the best other move that a search finds.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        instead_of: The mistake that your move is a new try at, such as a lesson's `explanation.behind.text`,
            which is a pass for a play that was challenged off.
        iterations: The most times to play out each candidate. Without `seconds`, equal seeds then give equal
            results on any machine.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        last_play: The opponent's last play, which is on the board, with . for each older tile: "8D WIN.Y".
            Simulation infers their leave from it.
        last_turn: In Crossplay with an empty bag: this is the game's very last turn. Default: as the position
            shows, or else the opponent has a reply.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        move: Your move: "8D WINDY", "-QV" to exchange, "pass".
        opponent_rack: As much as is known of the opponent's rack.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        rack: The rack of the player to move, with ? for a blank. It replaces the position's own.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        scoreless_turns: How many turns in a row, just before this one, were scoreless.
        scores: The score of the player to move, then the opponent's. They replace the position's own.
        seconds: The time to think about one move.
        seed: Fixes the random draws. Default: a random one, which the response gives.
        squares: The board, as in a diagram. It replaces the position's own, as do the two fields below.
        turn: In a GCG game, the position before this turn, as `replay` numbers them. Default: the end.
    """
    return _OPERATIONS["explain"].call(locals())  # type: ignore[no-any-return]


def endgame(
    position: StrPath | None = None,
    *,
    bonus_square: str | None = None,
    draw: str | None = None,
    family: bool | None = None,
    first_move: str | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    last_play: str | None = None,
    last_turn: bool | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    opponent_rack: str | None = None,
    premiums: Iterable[str] | None = None,
    rack: str | None = None,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    scoreless_turns: int | None = None,
    scores: Iterable[int] | None = None,
    seconds: float | None = None,
    squares: Iterable[Iterable[str]] | None = None,
    turn: int | None = None,
) -> EndgameResponse:
    """Solve a position whose bag is empty, with the best line of play.

    The opponent holds the unseen tiles.

    Args:
        position: A CGP position, or a screenshot, or a file that holds CGP, a GCG game or a drawn board.
            Default: the empty board.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        draw: With one to four tiles in the bag: which they are, in the order drawn. It needs `first_move`.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        first_move: Start the line with this move, to see what it is worth: "8D WINDY" or "pass".
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        last_play: The opponent's last play, which is on the board, with . for each older tile: "8D WIN.Y".
            Simulation infers their leave from it.
        last_turn: In Crossplay with an empty bag: this is the game's very last turn. Default: as the position
            shows, or else the opponent has a reply.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        opponent_rack: As much as is known of the opponent's rack.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        rack: The rack of the player to move, with ? for a blank. It replaces the position's own.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        scoreless_turns: How many turns in a row, just before this one, were scoreless.
        scores: The score of the player to move, then the opponent's. They replace the position's own.
        seconds: The most time to search for. Default: 10.
        squares: The board, as in a diagram. It replaces the position's own, as do the two fields below.
        turn: In a GCG game, the position before this turn, as `replay` numbers them. Default: the end.
    """
    return _OPERATIONS["endgame"].call(locals())  # type: ignore[no-any-return]


def preendgame(
    position: StrPath | None = None,
    *,
    bonus_square: str | None = None,
    family: bool | None = None,
    include: Iterable[str] | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    last_play: str | None = None,
    last_turn: bool | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    opponent_rack: str | None = None,
    premiums: Iterable[str] | None = None,
    rack: str | None = None,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    scoreless_turns: int | None = None,
    scores: Iterable[int] | None = None,
    seconds: float | None = None,
    squares: Iterable[Iterable[str]] | None = None,
    top: int | None = None,
    turn: int | None = None,
) -> PreendgameResponse:
    """Give each move's chance to win with one to four tiles in the bag, over every draw.

    Args:
        position: A CGP position, or a screenshot, or a file that holds CGP, a GCG game or a drawn board.
            Default: the empty board.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        include: Your own moves, to list beside the best: "8D WINDY", "pass".
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        last_play: The opponent's last play, which is on the board, with . for each older tile: "8D WIN.Y".
            Simulation infers their leave from it.
        last_turn: In Crossplay with an empty bag: this is the game's very last turn. Default: as the position
            shows, or else the opponent has a reply.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        opponent_rack: As much as is known of the opponent's rack.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        rack: The rack of the player to move, with ? for a blank. It replaces the position's own.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        scoreless_turns: How many turns in a row, just before this one, were scoreless.
        scores: The score of the player to move, then the opponent's. They replace the position's own.
        seconds: The most time to search for. Default: 5.
        squares: The board, as in a diagram. It replaces the position's own, as do the two fields below.
        top: How many moves to list, or 0 for all. Fewer are proved sooner. Default: 10.
        turn: In a GCG game, the position before this turn, as `replay` numbers them. Default: the end.
    """
    return _OPERATIONS["preendgame"].call(locals())  # type: ignore[no-any-return]


def position(
    position: StrPath | None = None,
    *,
    bonus_square: str | None = None,
    family: bool | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    last_play: str | None = None,
    last_turn: bool | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    opponent_rack: str | None = None,
    placed: Iterable[Mapping[str, Any]] | None = None,
    premiums: Iterable[str] | None = None,
    rack: str | None = None,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    scoreless_turns: int | None = None,
    scores: Iterable[int] | None = None,
    squares: Iterable[Iterable[str]] | None = None,
    turn: int | None = None,
) -> PositionResponse:
    """Show a position, with its unseen tiles, its phonies and its CGP.

    Args:
        position: A CGP position, or a screenshot, or a file that holds CGP, a GCG game or a drawn board.
            Default: the empty board.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        last_play: The opponent's last play, which is on the board, with . for each older tile: "8D WIN.Y".
            Simulation infers their leave from it.
        last_turn: In Crossplay with an empty bag: this is the game's very last turn. Default: as the position
            shows, or else the opponent has a reply.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        opponent_rack: As much as is known of the opponent's rack.
        placed: Tiles to lay on the board, which the response gives as a play.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        rack: The rack of the player to move, with ? for a blank. It replaces the position's own.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        scoreless_turns: How many turns in a row, just before this one, were scoreless.
        scores: The score of the player to move, then the opponent's. They replace the position's own.
        squares: The board, as in a diagram. It replaces the position's own, as do the two fields below.
        turn: In a GCG game, the position before this turn, as `replay` numbers them. Default: the end.
    """
    return _OPERATIONS["position"].call(locals())  # type: ignore[no-any-return]


def scan(
    image: StrPath | None = None,
    *,
    bonus_square: str | None = None,
    family: bool | None = None,
    image_base64: str | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    premiums: Iterable[str] | None = None,
    rules: StrPath | None = None,
    rules_version: int | None = None,
) -> ScanResponse:
    """Read the board and the rack in a screenshot of Words With Friends, Wordfeud or Crossplay.

    Args:
        image: The screenshot: a PNG, JPEG or WebP file.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        image_base64: Its bytes in base64, in place of `image`.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
    """
    return _OPERATIONS["scan"].call(locals())  # type: ignore[no-any-return]


def apply(
    position: StrPath | None = None,
    *,
    bonus_square: str | None = None,
    family: bool | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    last_play: str | None = None,
    last_turn: bool | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    move: str | None = None,
    next_rack: str | None = None,
    opponent_rack: str | None = None,
    premiums: Iterable[str] | None = None,
    rack: str | None = None,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    scoreless_turns: int | None = None,
    scores: Iterable[int] | None = None,
    squares: Iterable[Iterable[str]] | None = None,
    turn: int | None = None,
) -> ApplyResponse:
    """Make a move, and give its score and the position that follows.

    The move may use tiles that were not known to be on the rack, so it can be the opponent's.

    Args:
        position: A CGP position, or a screenshot, or a file that holds CGP, a GCG game or a drawn board.
            Default: the empty board.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        last_play: The opponent's last play, which is on the board, with . for each older tile: "8D WIN.Y".
            Simulation infers their leave from it.
        last_turn: In Crossplay with an empty bag: this is the game's very last turn. Default: as the position
            shows, or else the opponent has a reply.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        move: The move of the player whose turn it is: "8D WINDY", "-QV" to exchange, "pass".
        next_rack: That player's rack after the draw, if it is known.
        opponent_rack: As much as is known of the opponent's rack.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        rack: The rack of the player to move, with ? for a blank. It replaces the position's own.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        scoreless_turns: How many turns in a row, just before this one, were scoreless.
        scores: The score of the player to move, then the opponent's. They replace the position's own.
        squares: The board, as in a diagram. It replaces the position's own, as do the two fields below.
        turn: In a GCG game, the position before this turn, as `replay` numbers them. Default: the end.
    """
    return _OPERATIONS["apply"].call(locals())  # type: ignore[no-any-return]


def follow(
    position: StrPath | None = None,
    *,
    bonus_square: str | None = None,
    family: bool | None = None,
    gcg: StrPath | None = None,
    history: Iterable[str] | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    last_play: str | None = None,
    last_turn: bool | None = None,
    later: str | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    next_rack: str | None = None,
    opponent_rack: str | None = None,
    opponent_starts: bool = False,
    premiums: Iterable[str] | None = None,
    rack: str | None = None,
    replace: bool = False,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    scoreless_turns: int | None = None,
    scores: Iterable[int] | None = None,
    squares: Iterable[Iterable[str]] | None = None,
    turn: int | None = None,
) -> FollowResponse:
    """Keep the score of a game that is played elsewhere, and give your position in it.

    Args:
        position: A CGP position, or a screenshot, or a file that holds CGP, a GCG game or a drawn board.
            Default: the empty board.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        gcg: Write the game to this GCG file.
        history: Both players' moves in turn. A rack may stand before a move: "AEDINWY: 8D WINDY".
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        last_play: The opponent's last play, which is on the board, with . for each older tile: "8D WIN.Y".
            Simulation infers their leave from it.
        last_turn: In Crossplay with an empty bag: this is the game's very last turn. Default: as the position
            shows, or else the opponent has a reply.
        later: A later position of the game, such as a screenshot. The moves that lead to it are added.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        next_rack: Your rack after them. Default: the tiles that you are known to have kept.
        opponent_rack: As much as is known of the opponent's rack.
        opponent_starts: The first of those moves is the opponent's.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        rack: The rack of the player to move, with ? for a blank. It replaces the position's own.
        replace: Let `gcg` replace a file that exists.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        scoreless_turns: How many turns in a row, just before this one, were scoreless.
        scores: The score of the player to move, then the opponent's. They replace the position's own.
        squares: The board, as in a diagram. It replaces the position's own, as do the two fields below.
        turn: In a GCG game, the position before this turn, as `replay` numbers them. Default: the end.
    """
    return _OPERATIONS["follow"].call(locals())  # type: ignore[no-any-return]


def replay(
    file: StrPath | None = None,
    *,
    bonus_square: str | None = None,
    family: bool | None = None,
    file_base64: str | None = None,
    gcg: StrPath | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    premiums: Iterable[str] | None = None,
    replace: bool = False,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    text: str | None = None,
) -> ReplayResponse:
    """Play a GCG record through and check its scores. It needs no lexicon.

    Args:
        file: A GCG file.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        file_base64: A GCG file's bytes in base64, in place of a file.
        gcg: Write the record to this file again, as tidy UTF-8 with nothing lost.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        replace: Let `gcg` replace a file that exists.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        text: A GCG record's text, in place of a file.
    """
    return _OPERATIONS["replay"].call(locals())  # type: ignore[no-any-return]


def analyze(
    file: StrPath | None = None,
    *,
    also_turns: Iterable[int] | None = None,
    bonus_square: str | None = None,
    family: bool | None = None,
    file_base64: str | None = None,
    files: Iterable[StrPath] | None = None,
    from_turn: int | None = None,
    iterations: int | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    only_large: bool = False,
    player: str | None = None,
    premiums: Iterable[str] | None = None,
    replace: bool = False,
    report: StrPath | None = None,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    text: str | None = None,
) -> AnalyzeResponse:
    """Compare each move of a game, or of a folder of games, with the best.

    Args:
        file: A GCG file, or a folder with such files in it or in its subfolders.
        also_turns: Earlier turns to judge as well, such as those that were left unsettled.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        file_base64: A GCG file's bytes in base64, in place of a file.
        files: Further files or folders.
        from_turn: Judge only this turn and the later ones, as when going on with a review that was stopped.
        iterations: The most times to play out each candidate. Without `seconds`, equal seeds then give equal
            results on any machine.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        only_large: List only the mistakes that lost 5 points of the chance to win, or 15 of equity.
        player: Judge only this player's moves: a nickname or a full name.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        replace: Overwrite that file even if it is no HTML file.
        report: Also write a self-contained page, with boards and a graph, to this file.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        seconds: The time to think about one move.
        seed: Fixes the random draws. Default: a random one, which the response gives.
        text: A GCG record's text, in place of a file.
    """
    return _OPERATIONS["analyze"].call_with_page(locals())  # type: ignore[no-any-return]


def autoplay(
    *,
    bonus_square: str | None = None,
    csv: StrPath | None = None,
    family: bool | None = None,
    games: int | None = None,
    gcg_folder: StrPath | None = None,
    iterations: int | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    players: Players[Turn] | None = None,
    premiums: Iterable[str] | None = None,
    replace: bool = False,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    shard: str | None = None,
    sprt: float | None = None,
) -> AutoplayResponse:
    """Play paired, seeded games between two computer players.

    Each deal is played twice, once from each seat, and a game depends only on the seed and its number.

    Args:
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        csv: Write a row for each game to this CSV file.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        games: How many games the match has, over all its shards. Default: 100, or with `sprt` at most 100,000.
        gcg_folder: Write each game to a GCG file in this folder.
        iterations: The most times to play out each candidate. Without `seconds`, equal seeds then give equal
            results on any machine.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        players: The two players. Default: static,score. Built in: beginner, casual, score, static, value, best.
            A function from a `Turn` to a move can play too.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        replace: Overwrite a file that is no CSV file, and delete an earlier match's games from the folder.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        seconds: The time to think about one move.
        seed: Fixes the random draws. Default: a random one, which the response gives.
        shard: Play only the Kth of N parts of the match. It needs a seed.
        sprt: Stop as soon as the first player is shown to be better than the second, or not to win this many
            percentage points over 50, such as 2.
    """
    return _OPERATIONS["autoplay"].call(locals())  # type: ignore[no-any-return]


def train(
    *,
    bonus_square: str | None = None,
    family: bool | None = None,
    games: int | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    name: str | None = None,
    premiums: Iterable[str] | None = None,
    replace: bool = False,
    rounds: int | None = None,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    seed: int | None = None,
) -> TrainResponse:
    """Learn leave values and an evaluation for a lexicon and a rule set, and store them.

    Args:
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        games: How many self-play games the evaluation learns from, or 0 to learn only leave values. Default:
            1,000 for each round, up to the limit of 50,000.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        name: Store the values under this name, to be picked with `leaves`. Default: they become the default for
            this lexicon and these rules.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        replace: Overwrite the stored table of that name, or the default one that you trained before.
        rounds: How long to train. Each round values every rack on 32 new boards. Default: 16.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        seed: Equal seeds give equal values. Default: a random one.
    """
    return _OPERATIONS["train"].call(locals())  # type: ignore[no-any-return]


def leaves(
    *,
    bonus_square: str | None = None,
    family: bool | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    output: StrPath | None = None,
    premiums: Iterable[str] | None = None,
    replace: bool = False,
    rules: StrPath | None = None,
    rules_version: int | None = None,
) -> LeavesResponse:
    """Show the leave values that a game uses, or export them for another program.

    Args:
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        output: Write every leave to this file: as CSV if its name ends in .csv, and else as KLV2.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        replace: Overwrite that file if it exists.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
    """
    return _OPERATIONS["leaves"].call(locals())  # type: ignore[no-any-return]


def game(
    file: StrPath | None = None,
    *,
    bonus_square: str | None = None,
    challenge: Literal["void", "single", "double", "five_point", "ten_point"] | None = None,
    computer_starts: bool = False,
    family: bool | None = None,
    file_base64: str | None = None,
    gcg: StrPath | None = None,
    history: Iterable[str] | None = None,
    iterations: int | None = None,
    keep_names: bool = False,
    language: StrPath | None = None,
    leaves: StrPath | None = None,
    lexicon: WordList | None = None,
    opponent: Literal["beginner", "casual", "score", "static", "value", "best"] | None = None,
    premiums: Iterable[str] | None = None,
    replace: bool = False,
    rules: StrPath | None = None,
    rules_version: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    text: str | None = None,
) -> GameResponse:
    """Play a history through, let the computer answer, and show what the user may see.

    To move, send a response's `setup` and `history` back, with the move added.

    Args:
        file: A saved game to take up again, which brings its own setup and history.
        bonus_square: Where this game's bonus square is, such as Kelimelik's +25: C5.
        challenge: The challenge rule. Default: the rule set's, which is void in those built in.
        computer_starts: Let the computer make the first move.
        family: Offer and play no slur or obscenity. Default: on with a built-in list or one made from it, and
            off with any other, and in studies and matches.
        file_base64: A saved game's bytes in base64, in place of a file.
        gcg: Save the game to this GCG file, which is new or holds this game at an earlier turn.
        history: Both players' moves so far: `8D WINDY`, `-QV`, `pass` or `challenge`.
        iterations: The most times to play out each candidate. Without `seconds`, equal seeds then give equal
            results on any machine.
        keep_names: Keep the list's names and its words with an apostrophe.
        language: The language: en, tr, fr, de, es, it, nl, pl, pt, sv, no, ca, that of a stored lexicon, or a
            language file. Default: the lexicon's own, or en.
        leaves: Leave values: a stored table's name, or a KLV or CSV file. Default: those trained for the
            lexicon, or else for the tiles.
        lexicon: A built-in or stored lexicon's name, or a word list's path. Default: the language's own. It may
            also be an iterable of its entries.
        opponent: The computer's strength.
        premiums: The rows of premiums, as in a diagram, if this game has a random board.
        replace: Let `gcg` replace any other file.
        rules: The rule set: standard (the default), wwf, wordfeud, crossplay, kelimelik, a stored one, or a TOML
            file.
        rules_version: 1 for the rules as release 0.1.0 had them. A game that it saved sets this.
        seconds: The time to think about one move.
        seed: Fixes the random draws. Default: a random one, which the response gives.
        text: A saved game's text, in place of a file.
    """
    return _OPERATIONS["game"].call(locals())  # type: ignore[no-any-return]


_OPERATIONS = {
    "moves": Operation("scrabble/moves", MovesResponse, ["include", "premiums", "scores", "squares"], has_seed=False),
    "simulate": Operation("scrabble/simulate", SimulateResponse, ["include", "premiums", "scores", "squares"], has_seed=True),
    "best": Operation("scrabble/best", BestResponse, ["include", "premiums", "scores", "squares"], has_seed=True),
    "explain": Operation("scrabble/explain", ExplainResponse, ["premiums", "scores", "squares"], has_seed=True),
    "endgame": Operation("scrabble/endgame", EndgameResponse, ["premiums", "scores", "squares"], has_seed=False),
    "preendgame": Operation("scrabble/preendgame", PreendgameResponse, ["include", "premiums", "scores", "squares"], has_seed=False),
    "position": Operation("scrabble/position", PositionResponse, ["placed", "premiums", "scores", "squares"], has_seed=False),
    "scan": Operation("scrabble/scan", ScanResponse, ["premiums"], has_seed=False),
    "apply": Operation("scrabble/apply", ApplyResponse, ["premiums", "scores", "squares"], has_seed=False),
    "follow": Operation("scrabble/follow", FollowResponse, ["history", "premiums", "scores", "squares"], has_seed=False),
    "replay": Operation("scrabble/replay", ReplayResponse, ["premiums"], has_seed=False),
    "analyze": Operation("scrabble/analyze", AnalyzeResponse, ["also_turns", "files", "premiums"], has_seed=True),
    "autoplay": Operation("scrabble/autoplay", AutoplayResponse, ["players", "premiums"], has_seed=True),
    "train": Operation("scrabble/train", TrainResponse, ["premiums"], has_seed=True),
    "leaves": Operation("scrabble/leaves", LeavesResponse, ["premiums"], has_seed=False),
    "game": Operation("scrabble/game", GameResponse, ["history", "premiums"], has_seed=True),
}
