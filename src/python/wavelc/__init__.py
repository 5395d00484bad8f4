"""Compiles LLVM IR to AMD GPU code, and runs kernels with no GPU.

`wavelc.tinygrad.install()` and `wavelc.triton.install()` put the compiler in LLVM's place in those frameworks.
"""

from ._compile import Compilation, Kernel, Options, build, compile
from ._diagnostics import CompileError, CompileWarning, Diagnostic
from ._native import VERSION, InternalError
from ._run import Local, RunError, RunWarning, Statistics, run

__version__ = VERSION

__all__ = [
    "Compilation",
    "CompileError",
    "CompileWarning",
    "Diagnostic",
    "InternalError",
    "Kernel",
    "Local",
    "Options",
    "RunError",
    "RunWarning",
    "Statistics",
    "build",
    "compile",
    "run",
]
