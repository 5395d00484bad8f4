"""From LLVM IR to assembly or a code object."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, TypedDict, Unpack

from . import _diagnostics, _native
from ._diagnostics import CompileError, Diagnostic

Source: TypeAlias = str | bytes | bytearray | memoryview


class Options(TypedDict, total=False):
    """The keywords that say how to compile. Each has the meaning of the command's option."""

    mcpu: str
    """Such as `gfx1100`. Without it, the module must name its processor."""
    mattr: str
    mtriple: str
    filetype: Literal["hsaco", "obj", "asm", "null"]
    """The default is `hsaco`, a linked code object."""
    opt_level: int
    code_object_version: int | None
    global_isel: bool
    contract: bool
    """`-fp-contract=fast`"""
    allow_exec_lo_ballot: bool
    threads: int
    """`-j`"""
    silence: Sequence[str]
    """The names of warnings."""
    werror: bool
    verify: bool
    """`-verify-machineinstrs`"""
    name: str
    """What reports call the source."""


class Kernel(NamedTuple):
    """What a kernel uses, with all that it may call. The counts are those of the code object's metadata."""

    name: str
    wave_size: int
    sgprs: int
    vgprs: int
    agprs: int
    spilled_sgprs: int
    spilled_vgprs: int
    lds_bytes: int
    """For each workgroup, less what the launch adds."""
    scratch_bytes: int
    """For each lane."""
    dynamic_stack: bool
    """The kernel may need more than `scratch_bytes`."""
    kernarg_bytes: int
    max_workgroup_size: int
    occupancy: int
    """The waves that one SIMD holds at once."""


class Compilation(NamedTuple):
    output: bytes
    kernels: list[Kernel]
    warnings: list[Diagnostic]


def as_bytes(source: Source) -> bytes:
    if isinstance(source, bytes):
        return source
    return source.encode() if isinstance(source, str) else memoryview(source).tobytes()


def compile(ir: Source, **options: Unpack[Options]) -> bytes:
    """Compiles one module of LLVM IR, as text or bitcode. Other threads run meanwhile.

    Raises `CompileError`, and issues a `CompileWarning` for each warning.
    """
    output, _, found = _native.compile(as_bytes(ir), _native.Options(**options))
    if output is None:
        raise CompileError(_diagnostics.read(found))
    _diagnostics.warn(_diagnostics.read(found))
    return output


def build(ir: Source, **options: Unpack[Options]) -> Compilation:
    """Like `compile`, but also gives each kernel's resource use, and returns the warnings instead of issuing them."""
    output, kernels, found = _native.compile(as_bytes(ir), _native.Options(**options))
    if output is None:
        raise CompileError(_diagnostics.read(found))
    return Compilation(output, [Kernel(**fields) for fields in kernels], _diagnostics.read(found))
