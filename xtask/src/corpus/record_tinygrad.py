"""record_tinygrad.py PROCESSOR FOLDER: writes the IR that tinygrad hands its compiler for common workloads.

tinygrad's null device runs nothing, so neither a GPU nor LLVM is needed.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path

PROCESSOR, FOLDER = sys.argv[1], Path(sys.argv[2])
HAS_MATRIX_CORES = PROCESSOR in ("gfx942", "gfx1100")
# tinygrad reads these as it is imported.
os.environ.update(DEV=f"NULL:AMDLLVM:{PROCESSOR}", TC=str(int(HAS_MATRIX_CORES)))
os.environ.update(CACHELEVEL="0", CCACHE="0", PARALLEL="0", NULL_ALLOW_COPYOUT="1")

from tinygrad import Context, Tensor, dtypes, nn  # noqa: E402
from tinygrad.device import Compiler  # noqa: E402
from tinygrad.dtype import DType  # noqa: E402
from tinygrad.runtime.support import compiler_llvm  # noqa: E402

sources: dict[str, None] = {}


class Recorder(Compiler):
    """Stands in for tinygrad's binding of LLVM."""

    def __init__(self, arch: str) -> None:
        super().__init__()
        self.arch = arch

    def compile(self, src: str) -> bytes:
        sources[src] = None
        return src.encode()


def data(*shape: int, dtype: DType = dtypes.float) -> Tensor:
    return Tensor.empty(*shape, dtype=dtype)


def product(rows: int, depth: int, columns: int, dtype: DType) -> Tensor:
    return data(rows, depth, dtype=dtype) @ data(depth, columns, dtype=dtype)


def attention() -> Tensor:
    tokens = nn.LayerNorm(384)(nn.Embedding(2048, 384)(data(4, 64, dtype=dtypes.int))).half()
    heads = [(tokens @ data(384, 384, dtype=dtypes.half)).reshape(4, 64, 6, 64).transpose(1, 2) for _ in "qkv"]
    mixed = heads[0].scaled_dot_product_attention(heads[1], heads[2], is_causal=True)
    return (mixed.transpose(1, 2).reshape(4, 64, 384) @ data(384, 1536, dtype=dtypes.half)).gelu().argmax(-1)


def training() -> Tensor:
    first, second = nn.Conv2d(3, 16, 3, padding=1), nn.Conv2d(16, 48, 3)
    norm, last = nn.BatchNorm(16), nn.Linear(48 * 7 * 7, 10)
    optimizer = nn.optim.AdamW(nn.state.get_parameters([first, second, norm, last]))
    with Context(TRAINING=1):
        features = second(norm(first(data(32, 3, 32, 32))).relu().max_pool2d()).silu().avg_pool2d()
        loss = last(features.flatten(1)).sparse_categorical_crossentropy(data(32, dtype=dtypes.int))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
    return loss


WORKLOADS: dict[str, Callable[[], Tensor]] = {
    "axpy": lambda: 2 * data(1 << 18) + data(1 << 18),
    "matmul_float": lambda: product(768, 512, 768, dtypes.float),
    "matmul_half": lambda: product(512, 2048, 512, dtypes.half),
    "matmul_bfloat": lambda: product(256, 1024, 256, dtypes.bfloat16),
    "matmul_ragged": lambda: product(99, 250, 77, dtypes.float),
    "matvec": lambda: product(1, 2048, 8192, dtypes.half),
    "convolution": lambda: data(4, 32, 64, 64).conv2d(data(96, 32, 3, 3), padding=1),
    "depthwise": lambda: data(4, 48, 64, 64).conv2d(data(48, 1, 5, 5), groups=48, padding=2),
    "softmax": lambda: data(256, 2000).log_softmax(),
    "variance": lambda: data(1 << 19).var(),
    "prefix_sum": lambda: data(8, 3000).cumsum(1),
    "functions": lambda: data(8192).cos() * data(8192).exp() + data(8192).rsqrt(),
    "doubles": lambda: data(8192, dtype=dtypes.double).log(),
    "remainder": lambda: data(8192, dtype=dtypes.long) % data(8192, dtype=dtypes.long),
    "random": lambda: Tensor.randn(128, 512),
    "top_k": lambda: data(128).topk(8)[0],
    "attention": attention,
    "training": training,
}

setattr(compiler_llvm, "AMDLLVMCompiler", Recorder)  # noqa: B010
for name, workload in WORKLOADS.items():
    known = len(sources)
    workload().realize()
    for number, source in enumerate(list(sources)[known:]):
        (FOLDER / f"{name}_{number}.ll").write_text(source)
