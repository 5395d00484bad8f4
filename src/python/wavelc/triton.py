"""Puts wavelc in the place of LLVM's code generator in Triton 3.9."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from triton import knobs

import wavelc

from . import _diagnostics, _native

__all__ = ["install"]

Stage = Callable[[Any, dict[str, Any]], Any]


def install() -> None:
    """Makes wavelc generate the code of every AMD kernel from now on. A hook that was already set still runs."""
    hook = knobs.runtime.add_stages_inspection_hook
    if not isinstance(hook, _Hook):
        knobs.runtime.add_stages_inspection_hook = _Hook(hook)


class _Hook:
    """Triton calls it with no arguments for a cache key and its hash, and with the stages to let it change them."""

    def __init__(self, earlier: Callable[..., Any] | None) -> None:
        self.earlier = earlier
        # Builds from source share a version, so the key has the compiler's own bytes too.
        self.digest = hashlib.sha256(Path(_native.__file__).read_bytes()).hexdigest()[:16]
        self.key = f"wavelc-{wavelc.__version__}-{self.digest}"

    def __call__(self, *arguments: Any) -> tuple[str, str] | None:
        if not arguments:
            key, digest = self.earlier() if self.earlier else ("", "")
            return f"{key}{self.key}", f"{digest}{self.digest}"
        _, stages, options, *_ = arguments
        if "amdgcn" in stages:
            ours = _Stages(options, stages["hsaco"])
            stages.update(amdgcn=ours.amdgcn, hsaco=ours.hsaco)
        if self.earlier:
            self.earlier(*arguments)
        return None


class _Stages:
    """The last two stages of one kernel's compilation."""

    def __init__(self, options: Any, assemble: Stage) -> None:
        self.assemble = assemble
        self.ir = ""
        self.assembly: str | None = None
        self.options = wavelc.Options(
            mcpu=options.arch,
            mattr="+xnack" if knobs.compilation.enable_asan else "",
            opt_level=0 if knobs.getenv_bool("DISABLE_LLVM_OPT", False) else 2,
            contract=options.enable_fp_fusion,
            # The device libraries that Triton links in read the low half of EXEC so.
            allow_exec_lo_ballot=True,
            name="triton.llir",
        )

    def amdgcn(self, ir: str, metadata: dict[str, Any]) -> str:
        if knobs.amd.dump_mir or knobs.amd.swap_mir:
            raise ValueError("TRITON_DUMP_MIR and TRITON_SWAP_MIR need LLVM's code generator, and wavelc replaces it")
        output, [kernel], warnings = wavelc.build(ir, **self.options | {"filetype": "asm"})
        _diagnostics.warn(warnings)
        metadata["name"] = kernel.name
        self.ir, self.assembly = ir, output.decode()
        if knobs.amd.dump_amdgcn:
            print(self.assembly)
        return self.assembly

    def hsaco(self, assembly: str, metadata: dict[str, Any]) -> Any:
        """Compiling again is quicker than assembling and linking, but a user may have overridden the assembly."""
        if assembly != self.assembly:
            return self.assemble(assembly, metadata)
        return wavelc.build(self.ir, **self.options).output
