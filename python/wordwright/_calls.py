"""Sending a request to the engine, and turning its reply into a result, warnings or an exception."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from . import _native
from ._errors import Error, Notice
from ._progress import Bar
from ._requests import Request

if TYPE_CHECKING:
    from ._results import Result

T = TypeVar("T")

_decode = json.JSONDecoder().raw_decode


def run(op: str, /, **fields: Any) -> dict[str, Any]:
    """Answer an operation by its name, with the plain dicts and lists that `wordwright batch` gives.

    >>> run("words/check", words=["qi"])["valid"]
    True
    """
    return send(Request(op, fields), dict, depth=3)


class Operation:
    """What a generated function knows of its operation."""

    def __init__(self, name: str, result: type[Result], lists: Collection[str], has_seed: bool) -> None:
        self.name, self.result, self.lists, self.has_seed = name, result, lists, has_seed

    def call(self, arguments: Mapping[str, object]) -> Any:
        return send(Request(self.name, arguments, self.lists), self.result._of_reply, depth=4)

    def call_with_page(self, arguments: Mapping[str, object]) -> Any:
        """As `call`, and keeps the page that `report` writes, which the result draws in a notebook."""
        import tempfile

        request = Request(self.name, arguments, self.lists)
        with tempfile.TemporaryDirectory() as folder:
            path = request.fields.setdefault("report", os.path.join(folder, "report.html"))

            def read(reply: dict[str, Any]) -> Result:
                result = self.result._of_reply(reply)
                if os.path.isfile(path):
                    with open(path, encoding="utf-8") as page:
                        result._page = page.read()
                return result

            return send(request, read, depth=4)


def send(
    request: Request, read: Callable[[dict[str, Any]], T], depth: int | None, share: _native.Share | None = None
) -> T:
    """What `read` makes of the reply. Warnings blame the caller `depth` frames up, or are dropped."""
    bar = Bar()
    try:
        line, raised = _native.answer(request.op, request.json(), request.callbacks(), share, bar.show)
    finally:
        bar.close()
    reply: dict[str, Any] = _decode(line)[0]
    if raised is not None:
        if isinstance(raised, KeyboardInterrupt):
            raised.result = None if "error" in reply else read(reply)  # type: ignore[attr-defined]
        raise raised
    if "error" in reply:
        raise Error(**reply["error"])
    if depth is not None:
        for warning in reply.get("warnings", ()):
            warnings.warn(warning, Notice, stacklevel=depth)
    return read(reply)
