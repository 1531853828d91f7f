import base64
import html
import re
import sys
from xml.etree import ElementTree

import pytest

import wordwright
from common import RECORD, WINDY, commonest
from wordwright import hangman, scrabble, wheel, words

WORDS = ["nan", "null", "none", "true"]


def pictures(result):
    found = re.findall(r"base64,([^\"]+)", result._repr_html_())
    return [ElementTree.fromstring(base64.b64decode(source)) for source in found]


@pytest.mark.parametrize("library", ["to_pandas", "to_polars"])
def test_null_and_nan_stay_words(library):
    study = hangman.simulate(lexicon=WORDS, strategies=["length", "consistent"], csv="games.csv")
    assert sorted(getattr(words.find("*", lexicon=WORDS).words, library)()["word"]) == sorted(WORDS)
    games = getattr(wordwright.read_csv("games.csv"), library)()
    assert sorted(games["word"]) == sorted(WORDS * 2)
    assert games["won"].sum() == sum(result.wins for result in study.results)
    hardest = getattr(study.results, library)("hardest")
    assert list(hardest["strategy"]) == ["length"] * 4 + ["consistent"] * 4
    assert set(hardest["word"]) == set(WORDS)


@pytest.mark.parametrize("library", ["to_pandas", "to_polars"])
def test_every_table_becomes_a_frame(library):
    def tables(result):
        for value in result.values():
            if isinstance(value, wordwright.Table):
                yield value
                yield from (table for row in value[:1] for table in tables(row))

    results = [
        scrabble.analyze(text=RECORD, iterations=2),
        scrabble.moves(WINDY, include="pass"),
        scrabble.autoplay(games=4),
        hangman.simulate(lexicon=WORDS, games=5),
        wheel.solve("W_EE_ OF FO___NE"),
        wheel.game(seed=1, mode="rounds", history=["spin"], stepwise=True),
        words.find("qqq"),
    ]
    for table in (table for result in results for table in tables(result)):
        rows, columns = getattr(table, library)().shape
        assert (rows, columns > 0) == (len(table), True)
        assert table._repr_html_()
    assert "verdict.best.score" in getattr(results[0].records[0].turns, library)().columns


def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "polars", None)
    with pytest.raises(ModuleNotFoundError, match="pip install polars"):
        words.find("c_t").words.to_polars()


def test_a_move_list_draws_its_board_with_the_best_move():
    found = scrabble.moves(WINDY)
    (board,) = pictures(found)
    new = [cell.text for cell in board if cell.tag.endswith("text") and cell.get("fill") == "#fff"]
    assert new == [tile.face for tile in found.moves[0].placed]
    assert all(move.marked_word in found._repr_html_() for move in found.moves)


def test_charts_draw_themselves():
    study = hangman.simulate(lexicon=WORDS, strategies="consistent", inline_charts=True)
    assert [len(pictures(drawn)) for drawn in (study, study.charts, study.charts[0])] == [3, len(study.charts), 1]


def test_findings_are_drawn_as_sentences():
    study = hangman.simulate(lexicon=WORDS, strategies="consistent")
    assert f"<li>{html.escape(study.findings[0].text)}</li>" in study._repr_html_()


def test_a_name_is_never_mathematics():
    study = hangman.simulate(lexicon=WORDS, strategies=[("$a$", commonest), "length"])
    assert "$a$" in study.findings[0].text
    assert "$a$" not in study._repr_html_()


def test_a_review_draws_its_page_and_users_text_stays_text():
    review = scrabble.analyze(text=RECORD, iterations=2)
    page = html.unescape(re.search(r'srcdoc="([^"]*)"', review._repr_html_())[1])
    assert "WINDY" in page
    assert "<b>Ann" not in page + review.summaries._repr_html_() + review.records[0]._repr_html_()
