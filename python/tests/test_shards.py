import pickle
from pathlib import Path

import pytest
from distributed import Client

import wordwright
from common import PUZZLES, commonest, standard, top_equity, untimed
from wordwright import Shard, hangman, merge, scrabble, split, wheel, words

CALLS = [
    (scrabble.autoplay, {"players": [top_equity, "score"], "games": 7, "seed": 1}),
    (wheel.autoplay, {"players": [standard, "novice", "casual"], "puzzles": PUZZLES, "games": 4, "seed": 1}),
    (wheel.eval, {"puzzles": PUZZLES, "tossup": True, "seed": 1}),
    (hangman.simulate, {"strategies": [commonest, "entropy"], "max_length": 4}),
]


@pytest.mark.parametrize(("function", "fields"), CALLS)
def test_shards_merge_into_the_result_of_the_whole(function, fields):
    played = [pickle.loads(pickle.dumps(shard.play())) for shard in split(function, 3, **fields)]
    assert untimed(merge(reversed(played))) == untimed(function(**fields))


def test_a_match_on_a_dask_cluster_equals_the_unsharded_one():
    def greedy(turn):
        return turn.moves(1, sort="score")[0]

    fields = {"players": [greedy, "static"], "games": 12, "seed": 7}
    whole = scrabble.autoplay(**fields, csv="whole.csv")
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        played = client.gather(client.map(Shard.play, split(scrabble.autoplay, 4, **fields)))
    assert untimed(merge(played, csv="merged.csv")) == untimed(whole)
    assert Path("merged.csv").read_text() == Path("whole.csv").read_text()


def test_shards_share_the_seed_that_split_picks_and_may_be_empty():
    merged = merge(shard.play() for shard in split(scrabble.autoplay, 3, games=2))
    assert untimed(merged) == untimed(scrabble.autoplay(games=2, seed=merged.seed))


def test_merge_refuses_missing_shards_and_those_of_another_match():
    first, second = ([shard.play() for shard in split(scrabble.autoplay, 3, games=2, seed=seed)] for seed in (1, 2))
    with pytest.raises(ValueError, match="missing: 1, 3"):
        merge(first[1:2])
    with pytest.raises(ValueError, match="different matches"):
        merge([*first[:2], second[2]])
    with pytest.raises(TypeError, match=r"Shard\.play"):
        merge(split(scrabble.autoplay, 1))


def test_split_refuses_what_it_cannot_split():
    with pytest.raises(ValueError, match="give csv to merge"):
        split(scrabble.autoplay, 2, csv="games.csv")
    with pytest.raises(TypeError, match="an operation's function"):
        split(print, 2)
    with pytest.raises(wordwright.Error, match="cannot be split"):
        split(words.find, 2, "c_t")[0].play()
