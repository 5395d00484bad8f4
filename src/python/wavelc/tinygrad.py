"""Puts wavelc in the place of LLVM in tinygrad 0.14."""

import re
from typing import Any

from tinygrad.device import CompileError, Compiler, Device
from tinygrad.helpers import Target, amdgpu_disassemble, getenv
from tinygrad.renderer.llvmir import AMDLLVMRenderer
from tinygrad.runtime.support import compiler_llvm

import wavelc

__all__ = ["WavelcCompiler", "install"]

# The head of a function that is no kernel, such as the conversion to fp8.
_HELPER = re.compile(r"^define (?!amdgpu_kernel)(.*\)) \{$", re.MULTILINE)


class WavelcCompiler(Compiler):
    """Gives what tinygrad's loader takes: an unlinked object for CU mode."""

    def __init__(self, arch: str) -> None:
        # With no key there is no disk cache. It would save little, and could outlive a fix to the compiler.
        super().__init__(cachekey=None)
        self.arch = arch

    def compile(self, src: str) -> bytes:
        # tinygrad's loader cannot link a call, and relies on LLVM's optimiser to leave none.
        src = _HELPER.sub(r"define internal \1 alwaysinline {", src)
        level = 2 if getenv("LLVMOPT", 1) else 0
        try:
            return wavelc.compile(
                src, mcpu=self.arch, mattr="+cumode", filetype="obj", opt_level=level, name="tinygrad"
            )
        except wavelc.CompileError as error:
            raise CompileError(str(error)) from error

    def disassemble(self, lib: bytes) -> None:
        amdgpu_disassemble(lib)


def install() -> None:
    """Replaces `AMDLLVMCompiler`, which `DEV=AMD:LLVM` selects, in this process and in tinygrad's workers."""
    compiler_llvm.AMDLLVMCompiler = WavelcCompiler  # type: ignore[assignment, misc]
    AMDLLVMRenderer.__reduce__ = _pickle_renderer  # type: ignore[assignment, method-assign]
    for device in Device._opened_devices:
        for renderer in Device[device].cached_renderer.values():
            if isinstance(renderer, AMDLLVMRenderer):
                renderer.compiler = WavelcCompiler(renderer.target.arch)


def _pickle_renderer(renderer: AMDLLVMRenderer) -> tuple[Any, ...]:
    """A worker is a fresh interpreter that builds its own renderer, and would give it LLVM."""
    return _unpickle_renderer, (type(renderer), renderer.target)


def _unpickle_renderer(kind: type[AMDLLVMRenderer], target: Target) -> AMDLLVMRenderer:
    install()
    return kind(target)
