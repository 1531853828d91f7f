import io
import multiprocessing
import signal
import subprocess
import sys
import threading

import pytest

from common import commonest, top_equity, untimed
from wordwright import _progress, hangman, scrabble, wheel, words

ENDLESS = 10_000_000


@pytest.fixture
def bar_presses_ctrl_c(monkeypatch):
    """A terminal, and Ctrl-C from another thread once the bar shows on it. That thread needs the GIL."""
    shown = threading.Event()

    class Terminal(io.StringIO):
        def isatty(self):
            return True

        def write(self, text):
            if "playing games" in text:
                shown.set()
            return super().write(text)

    def press():
        if shown.wait(60):
            signal.raise_signal(signal.SIGINT)

    def start():
        monkeypatch.setattr(_progress, "DELAY_SECONDS", 0)
        monkeypatch.setattr(sys, "stderr", Terminal())
        threading.Thread(target=press, daemon=True).start()

    return start


@pytest.mark.parametrize(
    "work",
    [
        lambda: scrabble.autoplay(games=ENDLESS),
        lambda: scrabble.autoplay(games=ENDLESS, players=[top_equity, "score"]),
        lambda: wheel.autoplay(games=ENDLESS),
        lambda: hangman.simulate(strategies=[commonest, "optimal"], lexicon="english"),
    ],
)
def test_long_work_shows_a_bar_and_stops_on_ctrl_c(work, bar_presses_ctrl_c):
    bar_presses_ctrl_c()
    with pytest.raises(KeyboardInterrupt) as raised:
        work()
    assert raised.value.result.results is not None
    assert words.check("qi").valid


def test_ctrl_c_in_a_player_keeps_the_games_so_far():
    asked = iter(range(100))

    def tiring(turn):
        if next(asked, None) is None:
            raise KeyboardInterrupt
        return "pass"

    with pytest.raises(KeyboardInterrupt) as raised:
        scrabble.autoplay(players=[tiring, tiring], games=1000)
    assert raised.value.result.games <= 100 // 6
    assert raised.value.result.planned_games == 1000


def test_no_bar_goes_to_a_pipe(capsys, monkeypatch):
    monkeypatch.setattr(_progress, "DELAY_SECONDS", 0)
    monkeypatch.delitem(sys.modules, "ipykernel", raising=False)
    scrabble.best(rack="RETINAS", seconds=0.2)
    assert capsys.readouterr().err == ""


def some_work(seed):
    """A quick request, a long one and one with a player, each of which uses the engine's threads."""
    quick = words.find("*", lexicon=["cat", "dog"])
    own = scrabble.autoplay(players=[top_equity, "score"], games=2, seed=seed)
    return quick, untimed(scrabble.autoplay(games=4, seed=seed)), untimed(own)


def a_seed(_):
    return hangman.game().seed


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", [own for own in ["fork", "spawn"] if own in multiprocessing.get_all_start_methods()])
def test_it_works_in_a_child_of_a_process_that_has_used_it(method):
    expected = [some_work(seed) for seed in (1, 2)]
    with multiprocessing.get_context(method).Pool(2, maxtasksperchild=1) as pool:
        assert pool.map_async(some_work, (1, 2)).get(timeout=120) == expected
        assert len(set(pool.map_async(a_seed, range(2), chunksize=1).get(timeout=120))) == 2


def deepest_turn():
    turns, depths = [], []

    def asking(turn):
        turns.append(turn)
        depths.append(len(turns))
        words.check("cat")
        turns.pop()
        return turn.open_letters[0]

    hangman.simulate(strategies=[asking], lexicon=["at", "be", "cat", "dog", "bird", "horse"])
    return max(depths)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_strategy_that_asks_the_engine_takes_one_turn_at_a_time_in_a_child():
    assert deepest_turn() == 1
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(deepest_turn).get(timeout=120) == 1


def test_a_first_answer_loads_no_other_library():
    script = "import sys, wordwright; wordwright.words.check('qi'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"tqdm", "pandas", "polars", "numpy", "wordwright.scrabble"} & set(loaded)
