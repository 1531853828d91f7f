import functools
import threading
import traceback
from collections import Counter
from pathlib import Path

import pytest

import wordwright
from common import PUZZLES, commonest, standard, top_equity, untimed
from wordwright import hangman, scrabble, wheel

PLAYS = {
    "hangman": lambda player, **more: hangman.simulate(strategies=[player], max_length=4, **more),
    "trace": lambda player: hangman.trace("jazz", strategy=player),
    "wheel": lambda player: wheel.autoplay(players=["novice", player, "novice"], puzzles=PUZZLES, games=3, seed=1),
    "scrabble": lambda player, **more: scrabble.autoplay(players=["score", player], games=4, seed=1, **more),
}


def renamed(result, name):
    return result | {"strategy" if "strategy" in result else "player": name}


@pytest.mark.parametrize("language", ["en", "tr"])
def test_a_hangman_strategy_equals_the_built_in_one_that_it_copies(language):
    study = hangman.simulate(strategies=[commonest, "consistent"], language=language, max_length=5)
    own, built_in = study.to_dict()["results"]
    assert own == renamed(built_in, "commonest")
    assert hangman.trace("jazz", strategy=commonest, language=language) == hangman.trace(
        "jazz", strategy="consistent", language=language
    )


def test_a_hangman_strategy_is_asked_once_for_each_position():
    turns = []
    study = hangman.simulate(strategies=lambda turn: turns.append(turn) or commonest(turn), max_length=4)
    assert [result.strategy for result in study.results] == ["lambda"]
    assert len({(turn.board, turn.missed) for turn in turns}) == len(turns) < study.results[0].guesses / 2
    for turn in turns[::50]:
        counts = Counter(letter for word in turn.candidates for letter in set(word))
        assert turn.letter_counts == {letter: counts[letter] for letter in turn.open_letters}
        assert turn.candidates == sorted(turn.candidates)
        assert turn.total == len(turn.candidates) == len(turn.frequencies)
        assert turn.lives_left == max(6 - len(turn.missed), 0)


def test_a_strategy_can_guess_when_no_word_fits():
    assert hangman.simulate(strategies=commonest, lexicon=["cat"], secrets=["bad"]).results[0].games == 1


def test_own_strategies_keep_their_places_and_get_names_of_their_own():
    def length(turn):
        return commonest(turn)

    players = [length, "length", ("<mine>", commonest), functools.partial(commonest), commonest]
    study = hangman.simulate(strategies=players, lexicon=["cat", "dog"], report="page.html", csv="games.csv")
    names = ["length_2", "length", "<mine>", "commonest", "commonest_2"]
    assert [result.strategy for result in study.results] == names
    assert {row["strategy"] for row in wordwright.read_csv("games.csv")} == set(names)
    assert "commonest_2" in Path("page.html").read_text("utf-8")
    assert "<mine>" not in Path("page.html").read_text("utf-8") + study._repr_html_()


def test_a_pair_or_a_dict_names_a_strategy():
    for given in [("mine", commonest), {"mine": commonest}]:
        assert [own.strategy for own in hangman.simulate(strategies=given, lexicon=["cat"]).results] == ["mine"]
    with pytest.raises(wordwright.Error, match="mine made the illegal move '7'"):
        hangman.trace("cat", strategy=("mine", lambda turn: "7"), lexicon=["cat"])


@pytest.mark.parametrize("baseline", ["mine", commonest])
def test_an_own_strategy_can_be_the_baseline(baseline):
    study = hangman.simulate(strategies=["consistent", ("mine", commonest)], baseline=baseline, lexicon=["cat"])
    assert [(own.strategy, own.baseline) for own in study.comparisons] == [("consistent", "mine")]
    with pytest.raises(wordwright.Error) as raised:
        hangman.simulate(strategies="length", baseline=baseline, lexicon=["cat"])
    assert raised.value.field == "baseline"


def test_a_scrabble_bot_equals_the_built_in_one_that_it_copies():
    own = untimed(PLAYS["scrabble"](("my bot", top_equity), gcg_folder="games"))["results"]
    built_in = untimed(PLAYS["scrabble"]("static"))["results"]
    assert own == [built_in[0], renamed(built_in[1], "my bot")]
    assert scrabble.replay("games/game-000001.gcg").names == ["score", "my bot"]


def test_a_scrabble_turn_has_the_words_of_its_match_and_hides_the_other_rack():
    seen = []

    def watcher(turn):
        seen.append((turn.diagram.opponent_rack, {move.word for move in turn.moves(0)}))
        return "pass"

    scrabble.autoplay(players=[watcher, watcher], lexicon=["at", "to", "in"], games=4, seed=1)
    assert {rack for rack, _ in seen} == {""}
    assert {"AT"} <= {word.upper() for _, words in seen for word in words if word} <= {"AT", "TO", "IN"}


def test_a_wheel_player_equals_the_built_in_one_that_it_copies():
    own, built_in = (PLAYS["wheel"](player).to_dict()["results"] for player in [("mine", standard), "standard"])
    assert own == [built_in[0], renamed(built_in[1], "mine"), built_in[2]]


def test_a_wheel_turn_has_the_players_own_money_first():
    turns = []
    PLAYS["wheel"](lambda turn: turns.append(turn) or turn.standard_move)
    buying = [turn for turn in turns if turn.vowel_cost]
    assert buying
    assert all(turn.money[0] >= turn.vowel_cost for turn in buying)
    assert not any(odds.letter in turn.called for turn in turns for odds in turn.consonants + turn.vowels)


@pytest.mark.parametrize("game", PLAYS)
def test_an_exception_comes_back_with_its_traceback(game):
    threads = []

    def broken(turn):
        threads.append(threading.current_thread())
        return 1 / 0

    with pytest.raises(ZeroDivisionError) as raised:
        PLAYS[game](broken)
    assert traceback.extract_tb(raised.tb)[-1].name == "broken"
    assert threads == [threading.current_thread()]


@pytest.mark.parametrize(
    ("game", "move", "cause"),
    [
        ("hangman", "e", "guessed already"),
        ("hangman", "ab", "one letter"),
        ("trace", "7", "one letter"),
        ("wheel", "dance", "a move is spin"),
        ("wheel", "call T", "now you must"),
        ("scrabble", "-ZZ", "rack"),
        ("scrabble", "hello", "not a move"),
    ],
)
def test_an_illegal_move_is_named(game, move, cause):
    def cheat(turn):
        return move

    with pytest.raises(wordwright.Error, match=f"cheat made the illegal move '{move}': .*{cause}") as raised:
        PLAYS[game](cheat)
    assert raised.value.code == "invalid_input"


def test_a_phony_is_an_illegal_move():
    def cheat(turn):
        return f"8H {turn.diagram.rack.replace('?', '')[:4]}"

    with pytest.raises(wordwright.Error, match="cheat made the illegal move '8H "):
        scrabble.autoplay(players=[cheat, cheat], lexicon=["at"], games=1, seed=1)


@pytest.mark.parametrize("game", PLAYS)
def test_a_forgotten_return_is_named(game):
    with pytest.raises(wordwright.Error, match="lambda returned None"):
        PLAYS[game](lambda turn: None)


@pytest.mark.parametrize("game", ["hangman", "scrabble"])
def test_a_failure_leaves_an_earlier_table_alone(game):
    Path("games.csv").write_text("earlier")
    with pytest.raises(ZeroDivisionError):
        PLAYS[game](lambda turn: 1 / 0, csv="games.csv")
    assert Path("games.csv").read_text() == "earlier"


def test_a_player_may_call_the_engine():
    def guesser(turn):
        hangman.simulate(strategies=[commonest], lexicon=["cat", "dog"])
        return hangman.hint(turn.board, missed=turn.missed, lexicon=["cat", "cot"], strategy="consistent").letter

    assert hangman.simulate(strategies=guesser, lexicon=["cat", "cot"]).results[0].wins == 2

    def thinker(turn):
        return scrabble.simulate(turn.diagram.position, iterations=2, top=1, **turn.settings).moves[0]

    assert scrabble.autoplay(players=[thinker, "score"], lexicon=["at", "to"], games=2, seed=1).games == 2
