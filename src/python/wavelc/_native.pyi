from collections.abc import Sequence
from typing import Any, Self, final

__all__ = ["VERSION", "InternalError", "Options", "compile", "run"]

VERSION: str

class InternalError(RuntimeError): ...

@final
class Options:
    def __new__(
        cls,
        *,
        name: str = ...,
        mtriple: str = "",
        mcpu: str = "",
        mattr: str = "",
        filetype: str = "hsaco",
        opt_level: int = 2,
        code_object_version: int | None = None,
        threads: int = 0,
        global_isel: bool = False,
        contract: bool = False,
        allow_exec_lo_ballot: bool = False,
        silence: Sequence[str] = ...,
        werror: bool = False,
        verify: bool = False,
    ) -> Self: ...

def compile(source: bytes, options: Options) -> tuple[bytes | None, list[dict[str, Any]], list[dict[str, Any]]]: ...
def run(
    code: bytes, options: Options, launch: dict[str, Any]
) -> tuple[dict[str, Any] | str | None, list[dict[str, Any]]]: ...
