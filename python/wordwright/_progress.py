"""A progress bar, for work that turns out to be long."""

from __future__ import annotations

import sys
import time
import warnings
from typing import Any

# Work that ends sooner shows no bar.
DELAY_SECONDS = 0.4


class Bar:
    """Shows each stage of one request on a terminal or in a notebook, and nowhere else."""

    _due: float | None = None
    _stage: tuple[str, int | None] | None = None
    _shown: Any = None

    def show(self, stage: str, done: int, total: int | None) -> None:
        if self._due is None:
            self._due = time.monotonic() + DELAY_SECONDS if _is_watched() else float("inf")
        if time.monotonic() < self._due:
            return
        if self._stage != (stage, total):
            self.close()
            with warnings.catch_warnings():
                # Without ipywidgets, tqdm warns and then draws its text bar, which does as well.
                warnings.filterwarnings("ignore", "IProgress not found")
                from tqdm.auto import tqdm
            self._stage = (stage, total)
            self._shown = tqdm(desc=stage, total=total, initial=done, unit="", leave=False)
        self._shown.update(done - self._shown.n)

    def close(self) -> None:
        if self._shown is not None:
            self._shown.close()


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
