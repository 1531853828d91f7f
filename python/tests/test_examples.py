"""The notebooks, the guide's page and the docstrings work as written."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import wordwright
from common import ROOT
from wordwright import _calls, _shards


@pytest.mark.parametrize("name", ["hangman", "wheel", "scrabble"])
def test_notebook(name):
    notebook = nbformat.read(ROOT / f"python/notebooks/{name}.ipynb", as_version=4)
    NotebookClient(notebook, timeout=300, kernel_name="python3").execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("text/html" in output.get("data", ()) for output in outputs)


def test_the_guide():
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.DOTALL)
    Path("guide.py").write_text("\n".join(blocks), "utf-8")
    ran = subprocess.run([sys.executable, "guide.py"], capture_output=True, text=True, timeout=300, check=False)
    assert ran.returncode == 0, ran.stderr
    promised = re.findall(r"^print\(.*\)  # (.*)", "\n".join(blocks), re.MULTILINE)
    assert promised
    assert [line for line in promised if line not in ran.stdout.splitlines()] == []


@pytest.mark.parametrize("module", [wordwright, _calls, _shards])
def test_docstrings(module):
    failed, attempted = doctest.testmod(module)
    assert (failed, attempted > 0) == (0, True)
