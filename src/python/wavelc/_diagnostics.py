"""The compiler's reports, as values, exceptions and warnings."""

import warnings
from collections.abc import Sequence
from typing import Any, NamedTuple


class Diagnostic(NamedTuple):
    """An error or a warning."""

    is_error: bool
    name: str
    """Its stable name, such as `narrow-ballot`."""
    message: str
    function: str | None
    file: str
    """The original source if `!dbg` names one, and else the `name` of the options."""
    line: int
    """From 1, or 0 for a fault in the options."""
    column: int
    text: str
    """The whole report, as the command shows it."""


def rendered(diagnostics: Sequence[Diagnostic]) -> str:
    return "".join(diagnostic.text for diagnostic in diagnostics).rstrip()


class CompileError(Exception):
    """The IR does not compile. The exception's text is the rendered report."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return rendered(self.diagnostics)


class CompileWarning(UserWarning):
    """The IR compiles, but is almost surely wrong."""


def read(found: list[dict[str, Any]]) -> list[Diagnostic]:
    return [Diagnostic(**fields) for fields in found]


def warn(diagnostics: Sequence[Diagnostic]) -> None:
    """Blames the caller of the caller."""
    for diagnostic in diagnostics:
        warnings.warn(diagnostic.text.rstrip(), CompileWarning, stacklevel=3)
