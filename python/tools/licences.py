"""Writes the licences and notices of all the crates that are linked into the extension to one file.

A wheel takes every file named `LICENSE-*`, so a release first runs `python python/tools/licences.py LICENSE-CRATES`.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOTICE_NAMES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def sections() -> Iterator[str]:
    tree = cargo("tree", "--package", "wordwright-python", "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    for package in json.loads(cargo("metadata", "--format-version", "1"))["packages"]:
        if (name := f"{package['name']} v{package['version']}") not in linked:
            continue
        yield f"==== {name}: {package['license'] or 'see its notice'}"
        folder = Path(package["manifest_path"]).parent
        for notice in sorted(own for own in folder.iterdir() if own.name.upper().startswith(NOTICE_NAMES)):
            for file in filter(Path.is_file, [notice, *sorted(notice.rglob("*"))]):
                yield f"---- {file.relative_to(folder).as_posix()}"
                yield file.read_text("utf-8", errors="replace").strip("\n")


if __name__ == "__main__":
    Path(sys.argv[1]).write_text("\n\n".join(sections()) + "\n", encoding="utf-8", newline="\n")
