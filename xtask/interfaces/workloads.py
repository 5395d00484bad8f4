"""`workloads.py tinygrad|triton llvm|wavelc` prints how many kernels it compiled, and the CPU seconds that took.

The kernels are for gfx1100, and are not run.
"""

import os
import sys
import time
from pathlib import Path

# Of each call of a compile step.
times = []


def timed(step):
    def call(*arguments):
        start = time.process_time()
        output = step(*arguments)
        times.append(time.process_time() - start)
        return output

    return call


def tinygrad(switched):
    """One training step of a small convolutional network."""
    os.environ["DEV"] = "NULL:AMDLLVM:gfx1100"
    from tinygrad import Context, Tensor, dtypes, nn
    from tinygrad.device import Compiler

    if switched:
        import wavelc.tinygrad

        wavelc.tinygrad.install()
    Compiler.compile_cached = timed(Compiler.compile_cached)
    first, second, last = nn.Conv2d(3, 32, 3), nn.Conv2d(32, 64, 3), nn.Linear(64 * 6 * 6, 10)
    optimizer = nn.optim.Adam(nn.state.get_parameters([first, second, last]))
    with Context(TRAINING=1):
        features = second(first(Tensor.empty(64, 3, 32, 32)).relu().max_pool2d()).relu().max_pool2d()
        last(features.flatten(1)).sparse_categorical_crossentropy(Tensor.empty(64, dtype=dtypes.int)).backward()
        optimizer.step()
    return len(times)


def triton(switched):
    """The tests' four kernels. The time is that of the `amdgcn` and `hsaco` stages."""
    sys.path.append(str(Path(__file__).parents[2] / "tests/python"))
    import numpy as np
    from triton import knobs

    import triton_kernels as kernels

    def hook(backend=None, stages=None, *_):
        if stages:
            stages.update(amdgcn=timed(stages["amdgcn"]), hsaco=timed(stages["hsaco"]))
        return "timed", "0"

    knobs.runtime.add_stages_inspection_hook = hook
    if switched:
        import wavelc.triton

        wavelc.triton.install()
    single, half, size = np.empty(0, np.float32), np.empty(0, np.float16), np.int32(1024)
    jobs = [
        (kernels.add, [single] * 3 + [size], {"BLOCK": 1024}),
        (kernels.softmax, [single] * 2 + [size], {"BLOCK": 1024}),
        (kernels.matmul, [single, half, half] + [size] * 3, {"TILE": 64, "STEP": 32}),
        (kernels.attention, [half] * 4 + [size, np.float32(1)], {"ROWS": 64, "STEP": 32, "HEAD": 64}),
    ]
    for job in jobs:
        kernels.compile_for("gfx1100", *job, enable_fp_fusion=True)
    return len(jobs)


if __name__ == "__main__":
    kernels = {"tinygrad": tinygrad, "triton": triton}[sys.argv[1]](sys.argv[2] == "wavelc")
    print(kernels, sum(times))
