"""The engine's errors and warnings."""

from __future__ import annotations

from typing import Any


class Error(Exception):
    """Why an operation gave no result."""

    __module__ = "wordwright"

    def __init__(
        self,
        message: str,
        code: str = "internal",
        key: str = "other",
        field: str | None = None,
        values: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        """The cause, for people. Its wording may change."""
        self.code = code
        """`bad_request`, `invalid_input`, `not_found`, `limit`, `io`, `unavailable` or `internal`."""
        self.key = key
        """The kind of cause, such as `unknown_letter`."""
        self.field = field
        """The argument that is at fault, if one is."""
        self.values = values or {}
        """The values that the message mentions, by name."""


class Notice(UserWarning):
    """A warning from the engine, such as the lines of a word list that it skipped."""

    __module__ = "wordwright"


def wrong_type(field: str, cause: str) -> Error:
    """The error for an argument that cannot be sent to the engine."""
    return Error(f"{field}: {cause}", "bad_request", "wrong_type", field, {"cause": cause})
