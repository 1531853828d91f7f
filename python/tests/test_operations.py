import inspect
import json
import pickle
import runpy
import subprocess
import sys
from pathlib import Path

import numpy
import pandas
import polars
import pytest

import wordwright
from common import PUZZLES, ROOT, WINDY, command
from wordwright import _native, hangman, lexicon, scrabble, wheel, words


def test_the_generated_modules_are_fresh():
    for file, source in runpy.run_path(ROOT / "python/tools/generate.py")["modules"]().items():
        assert (ROOT / "python/wordwright" / file).read_text("utf-8") == source, "run .ci/python generate"


def test_the_extension_has_what_its_stub_says():
    stubtest = [sys.executable, "-m", "mypy.stubtest", "wordwright._native"]
    checked = subprocess.run(stubtest, capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stdout


def test_every_operation_is_a_function_with_its_fields():
    for operation in json.loads(_native.operations()):
        group, name = operation["name"].split("/")
        function = getattr(getattr(wordwright, group), name)
        parameters = inspect.signature(function).parameters.values()
        assert {own.name for own in parameters} == set(operation["request"].get("properties", ()))
        assert [own.name for own in parameters if own.kind != own.KEYWORD_ONLY] == operation["positional"]
        assert all(f"{own.name}: " in function.__doc__ for own in parameters)


def test_run_gives_what_batch_gives():
    requests = [
        ("words/find", {"rack": "kkizsljo", "language": "tr"}),
        ("hangman/hint", {"board": "_a__ma_", "missed": "eo"}),
        ("scrabble/moves", {"position": WINDY}),
        ("wheel/autoplay", {"puzzles": "puzzles.txt", "games": 1, "rounds": 1, "seed": 1}),
    ]
    Path("puzzles.txt").write_text("\n".join(PUZZLES))
    batch = command("batch", stdin="".join(json.dumps({"op": op, **fields}) + "\n" for op, fields in requests))
    assert [wordwright.run(op, **fields) for op, fields in requests] == list(map(json.loads, batch.stdout.splitlines()))


def test_the_command_keeps_its_output_and_exit_codes():
    assert command("--version").stdout == f"wordwright {wordwright.__version__}\n"
    assert [command("words", "find", pattern).returncode for pattern in ["c_t", "qqq", "c7t"]] == [0, 1, 2]
    assert json.loads(command("--json", "words", "--nope").stdout)["error"]["key"] == "bad_usage"


def test_results_have_attributes_even_for_fields_that_json_leaves_out():
    found = scrabble.moves(WINDY, top=1)
    assert "included" not in found.to_dict()["moves"][0]
    assert (found.moves[0].included, found.moves[0].iterations, found.diagram.scores) == (False, None, [0, 32])
    assert hangman.simulate(lexicon=["cat"], strategies="consistent").charts == []
    with pytest.raises(AttributeError):
        _ = found.move


def test_a_response_can_be_the_next_request():
    shown = scrabble.position(lexicon=["quiz", "zit"])
    assert scrabble.moves(rack="QUIZ", **shown.settings).moves[0].word == "QUIZ"
    placed = scrabble.moves(WINDY).moves[0]
    assert scrabble.position(WINDY, placed=placed.placed).played.text == placed.text


def test_results_and_errors_pickle():
    found = scrabble.moves(WINDY)
    copy, rows = pickle.loads(pickle.dumps((found, found.moves[:2])))
    assert (copy, copy.moves[1].text, len(rows.to_pandas())) == (found, found.moves[1].text, 2)
    with pytest.raises(wordwright.Error) as raised:
        words.find(rack="ab3")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, error.field, str(error)) == ("invalid_input", "rack", raised.value.message)


@pytest.mark.parametrize(
    "fields",
    [{"top": "3"}, {"top": -1}, {"top": 2**70}, {"top": float("nan")}, {"rack": b"ab"}, {"rack": object()}],
    ids=str,
)
def test_a_wrong_type_names_its_field(fields):
    with pytest.raises(wordwright.Error) as raised:
        words.find("c_t", **fields)
    assert (raised.value.code, raised.value.field) == ("bad_request", *fields)


def test_an_unknown_operation_or_field_gets_a_suggestion():
    with pytest.raises(wordwright.Error, match="did you mean 'words/find'"):
        wordwright.run("word/find")
    with pytest.raises(wordwright.Error, match="did you mean 'rack'"):
        wordwright.run("words/find", rak="abc")


TRICKY = ["word", "null", "nan", "true", "inf", "none"]


@pytest.mark.parametrize("make", [list, set, iter, numpy.array, pandas.Series, polars.Series])
def test_a_word_list_is_any_iterable_of_strings(make):
    assert {row.word for row in words.find("*", lexicon=make(TRICKY)).words} == set(TRICKY)


def test_a_word_list_may_be_an_open_file_a_frame_or_frequencies():
    Path("list").write_text("cat\n\ncot\n")
    with open("list") as file:
        assert lexicon.info(file).total == 2
    counts = {"cat": 1, "cot": 99}
    rows = {"word": list(counts), "count": list(counts.values())}
    for given in [counts, pandas.DataFrame(rows), polars.DataFrame(rows)]:
        assert lexicon.info(given).has_frequencies
        assert hangman.hint("c_t", lexicon=given).letter == "o"
    for missing in [float("nan"), pandas.NA]:
        with pytest.raises(wordwright.Error, match="keep_default_na"):
            lexicon.info(["cat", missing])
    with pytest.raises(wordwright.Error):
        lexicon.info([])


def test_a_results_table_is_a_word_list_and_the_whole_result_is_not():
    found = words.find("c_t", lexicon=["cat", "cot", "dog"])
    assert words.find("*", lexicon=found.words) == found
    with pytest.raises(wordwright.Error, match="give one of its tables"):
        lexicon.info(found)


def test_a_warning_counts_empty_entries_too():
    with pytest.warns(wordwright.Notice, match='"c4t" on line 4'):
        assert lexicon.info(["", "cat", " ", "c4t", "dog", ""]).total == 2


def test_puzzles_may_be_answers_or_rows():
    assert wheel.eval(PUZZLES).boards == 4
    frame = pandas.DataFrame({"puzzle": PUZZLES, "category": ["Thing", "Place", "Thing", None]})
    assert [(group.name, group.boards) for group in wheel.eval(frame).by_category] == [("Thing", 2), ("Place", 1)]
    with pytest.raises(wordwright.Error, match="rows with the keys"):
        wheel.eval({"puzzle": PUZZLES})


def test_a_path_is_a_file_even_with_the_name_of_a_built_in_list():
    Path("english").write_text("zorble\n")
    assert lexicon.info(Path("english")).total == 1


def test_one_item_stands_for_a_list_and_numpy_for_a_number():
    assert [row.word for row in words.check("qi").words] == ["qi"]
    assert len(words.find("c_t", top=numpy.int64(2)).words) == 2


def test_a_warning_points_at_the_call():
    for call in [lambda own: lexicon.info(own), lambda own: wordwright.run("lexicon/info", lexicon=own)]:
        with pytest.warns(wordwright.Notice, match="c4t") as caught:
            call(["cat", "c4t", "dog"])
        assert caught[0].filename == __file__
