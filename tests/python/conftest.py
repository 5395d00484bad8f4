"""Settings that tinygrad and Triton read when they are imported."""

import os

import numpy as np
import pytest

# tinygrad takes this file for libLLVM and fails to load it, so any use of LLVM fails a test.
os.environ.update(LLVM_PATH=__file__, CACHELEVEL="0", PARALLEL="0", TRITON_DEFAULT_FP_FUSION="0")


@pytest.fixture
def normal():
    """Makes arrays of normally distributed numbers."""
    generator = np.random.default_rng(0)
    return lambda *shape, dtype=np.float32: generator.standard_normal(shape).astype(dtype)
