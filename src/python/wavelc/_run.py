"""Runs a kernel on the simulator, with NumPy arrays as its buffers."""

from __future__ import annotations

import operator
import warnings
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, Unpack

from . import _diagnostics, _native
from ._compile import Options, Source, as_bytes
from ._diagnostics import CompileError

# NumPy is imported by each function that needs it, so that compiling does not.
if TYPE_CHECKING:
    import numpy

    Array: TypeAlias = numpy.ndarray[Any, Any]
    Argument: TypeAlias = "Array | numpy.generic | bytes | Local | None"


class Local(NamedTuple):
    """LDS for a pointer argument. If the kernel has no such argument, it is the dynamic LDS of HIP and Triton."""

    size: int


class Statistics(NamedTuple):
    instructions: int
    """The wave instructions that were executed, less waits and hints."""
    waves: int


class RunError(Exception):
    """The launch does not fit the kernel, or the kernel failed one of the simulator's checks."""


class RunWarning(UserWarning):
    """The kernel did something that works on hardware only by luck."""


def run(
    code: Source,
    *arguments: Argument,
    kernel: str | None = None,
    groups: int | Sequence[int] = (),
    block: int | Sequence[int] = (),
    offset: int | Sequence[int] = (),
    launcher: Literal["hsa", "tinygrad"] = "hsa",
    step_limit: int | None = None,
    seed: int = 0,
    perturb: bool = False,
    interpret: bool = False,
    **options: Unpack[Options],
) -> Statistics:
    """Runs one kernel of a code object, or of LLVM IR, which is compiled first. Other threads run meanwhile.

    An argument is a NumPy array, which is a global buffer and is updated in place; a NumPy scalar or `bytes`, which is
    passed by value; a `Local`; or `None` for a null pointer. The keywords are the options of `wavelc run`.

    Raises `CompileError` or `RunError`, and then leaves every array as it was.
    """
    import numpy

    given = [_for_simulator(position, argument) for position, argument in enumerate(arguments, 1)]
    launch = {
        "kernel": kernel,
        "groups": _sizes("groups", groups),
        "block": _sizes("block", block),
        "offset": _sizes("offset", offset, bits=64),
        "arguments": given,
        "launcher": launcher,
        "step_limit": step_limit,
        "seed": seed,
        "perturb": perturb,
        "interpret": interpret,
    }
    ending, found = _native.run(as_bytes(code), _native.Options(**options), launch)
    diagnostics = _diagnostics.read(found)
    if ending is None:
        if any(diagnostic.name == "execution" for diagnostic in diagnostics):
            raise RunError(_diagnostics.rendered(diagnostics))
        raise CompileError(diagnostics)
    _diagnostics.warn(diagnostics)
    if isinstance(ending, str):
        raise RunError(ending)
    if ending["warning"] is not None:
        warnings.warn(ending["warning"], RunWarning, stacklevel=2)
    arrays = {position: array for position, array in enumerate(arguments, 1) if isinstance(array, numpy.ndarray)}
    _write_back(arrays, ending["buffers"])
    return Statistics(ending["instructions"], ending["waves"])


def _sizes(keyword: str, given: int | Sequence[int], bits: int = 32) -> list[int]:
    sizes = [operator.index(size) for size in (given if isinstance(given, Iterable) else [given])]
    if not all(0 <= size < 1 << bits for size in sizes):
        raise ValueError(f"`{keyword}` takes numbers from 0 to 2**{bits} - 1, not {given}")
    return sizes


def _for_simulator(position: int, argument: Argument) -> bytes | int | list[bytes] | None:
    """A value's bytes, a size of LDS, a list of one buffer, or null."""
    import numpy

    if argument is None or isinstance(argument, bytes):
        return argument
    if isinstance(argument, Local):
        if not 0 <= argument.size < 1 << 32:
            raise ValueError(f"argument {position}: {argument.size} is no size of LDS")
        return argument.size
    if not isinstance(argument, numpy.ndarray | numpy.generic):
        raise TypeError(
            f"argument {position} is of type `{type(argument).__name__}`, which has no size in a kernel; "
            "pass a NumPy array, or a NumPy scalar such as `numpy.int32(5)`"
        )
    if argument.dtype.hasobject or argument.dtype != argument.dtype.newbyteorder("<"):
        raise TypeError(f"argument {position} has dtype `{argument.dtype}`, but a kernel reads little-endian numbers")
    if not argument.flags.c_contiguous:
        raise ValueError(f"argument {position} is not contiguous in C order; pass `numpy.ascontiguousarray` of it")
    return [argument.tobytes()] if isinstance(argument, numpy.ndarray) else argument.tobytes()


def _write_back(arrays: dict[int, Array], buffers: list[bytes]) -> None:
    """`arrays` are keyed by their positions among the arguments."""
    import numpy

    changed = {at: buffer for at, buffer in zip(arrays, buffers, strict=True) if buffer != arrays[at].tobytes()}
    for position in changed:
        if not arrays[position].flags.writeable:
            raise RunError(f"the kernel wrote to argument {position}, which is read-only")
        for other, array in arrays.items():
            if other != position and numpy.may_share_memory(array, arrays[position]):
                raise RunError(
                    f"the kernel wrote to argument {position}, which overlaps argument {other}; "
                    "the simulator gives each buffer memory of its own, so pass a copy"
                )
    for position, buffer in changed.items():
        array = arrays[position]
        array[...] = numpy.frombuffer(buffer, array.dtype).reshape(array.shape)
