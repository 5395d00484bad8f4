"""Tensor programs, compiled by wavelc, loaded by tinygrad and run on the simulator, equal NumPy."""

import subprocess
import sys

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_allclose, assert_array_equal
from tinygrad import Context, Device, Tensor, Variable, dtypes, nn
from tinygrad.device import CompileError
from tinygrad.engine import worker

import tinygrad_device
import wavelc.tinygrad

wavelc.tinygrad.install()
tinygrad_device.install()


def device(processor):
    return Context(DEV=f"NULL:AMDLLVM:{processor}")


@pytest.fixture(params=["gfx942", "gfx1100"])
def processor(request):
    with device(request.param):
        yield request.param


def softmax(x):
    powers = np.exp(x - x.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


@pytest.mark.parametrize(("rows", "inner", "columns"), [(64, 64, 64), (37, 53, 19)])
def test_matmul(processor, normal, rows, inner, columns):
    a, b = normal(rows, inner), normal(inner, columns)
    assert_allclose((Tensor(a) @ Tensor(b)).numpy(), a @ b, atol=1e-4)


def test_matmul_on_matrix_cores(processor, normal, monkeypatch):
    sources, compile = [], wavelc.compile
    monkeypatch.setattr(wavelc, "compile", lambda ir, **options: sources.append(ir) or compile(ir, **options))
    a, b = normal(64, 128, dtype=np.float16), normal(128, 64, dtype=np.float16)
    assert_allclose(Tensor(a).matmul(Tensor(b), dtype=dtypes.float).numpy(), a.astype(float) @ b, atol=1e-3)
    assert {"gfx942": "mfma", "gfx1100": "wmma"}[processor] in "".join(sources)


def test_convolution(processor, normal):
    image, weights = normal(2, 3, 14, 14), normal(8, 3, 3, 3)
    windows = sliding_window_view(np.pad(image, [(0, 0), (0, 0), (1, 1), (1, 1)]), (3, 3), (2, 3))
    expected = np.einsum("ncyxij,ocij->noyx", windows, weights).clip(0)
    assert_allclose(Tensor(image).conv2d(Tensor(weights), padding=1).relu().numpy(), expected, atol=1e-4)


def test_softmax(processor, normal):
    x = normal(12, 256)
    assert_allclose(Tensor(x).softmax().numpy(), softmax(x), rtol=1e-4)


def test_training_step(processor, normal):
    x, first, second, labels, rate = normal(16, 24), normal(24, 32) / 4, normal(32, 10) / 4, np.arange(16) % 10, 0.5
    weights = [Tensor(first), Tensor(second)]
    optimizer = nn.optim.SGD(weights, lr=rate)
    with Context(TRAINING=1):
        logits = (Tensor(x) @ weights[0]).relu() @ weights[1]
        loss = logits.sparse_categorical_crossentropy(Tensor(labels.astype(np.int32))).backward()
        loss.realize(*optimizer.schedule_step())

    hidden = (x @ first).clip(0)
    chances = softmax(hidden @ second)
    gradient = (chances - np.eye(10)[labels]) / len(x)
    assert_allclose(loss.numpy(), -np.log(chances[np.arange(16), labels]).mean(), rtol=1e-5)
    assert_allclose(weights[0].numpy(), first - rate * x.T @ (gradient @ second.T * (hidden > 0)), atol=1e-5)
    assert_allclose(weights[1].numpy(), second - rate * hidden.T @ gradient, atol=1e-5)


def test_a_size_that_is_an_argument(processor, normal):
    x = normal(4, 32)
    assert_allclose(Tensor(x)[:, : Variable("n", 1, 32).bind(21)].sum(1).numpy(), x[:, :21].sum(1), atol=1e-5)


def test_a_helper_function_leaves_no_relocation():
    """tinygrad converts to fp8 in a function of its own, and its loader cannot link a call."""
    with device("gfx950"):
        x = Tensor(np.array([1, 1.0625, 1.3, -3.9, 1000], np.float32))
        assert_array_equal(x.cast(dtypes.fp8e4m3).realize().float().numpy(), [1, 1, 1.25, -4, 448])


def test_workers_use_wavelc(normal):
    x = normal(5, 70)
    with device("gfx1100"), Context(PARALLEL=2):
        try:
            assert_allclose(Tensor(x).softmax().numpy(), softmax(x), rtol=1e-4)
            assert worker.worker_pool is not None
        finally:
            worker.terminate_worker_pool()


def test_an_error_is_tinygrads_with_our_report(processor):
    with pytest.raises(CompileError, match=r"\[syntax\]"):
        Device["NULL"].compiler.compile("define nonsense")


def test_without_the_switch_these_tests_would_need_llvm():
    program = "from tinygrad.runtime.support.compiler_llvm import AMDLLVMCompiler; AMDLLVMCompiler('gfx1100')"
    assert (
        "failed to load library"
        in subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    )
