"""Triton kernels, compiled by wavelc and run on the simulator, equal NumPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from triton import knobs
from triton.backends.amd import compiler as backend

import triton_kernels as kernels
import wavelc.triton
from triton_kernels import compile_for

every_processor = pytest.mark.parametrize("processor", ["gfx90a", "gfx942", "gfx1100"])
both_addressings = pytest.mark.parametrize("small", [True, False], ids=["buffer", "global"])


@pytest.fixture(autouse=True)
def switched(monkeypatch, tmp_path):
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(knobs.runtime, "add_stages_inspection_hook", None)
    monkeypatch.setattr(backend, "compile_amdgpu", lambda *_, **__: pytest.fail("LLVM generated the code"))
    wavelc.triton.install()


def launch(compiled, groups, arguments):
    """As Triton's driver does: two scratch pointers follow the arguments, and all LDS is dynamic."""
    metadata = compiled.metadata
    extra = None, None, wavelc.Local(metadata.shared)
    block = metadata.num_warps * metadata.warp_size
    wavelc.run(compiled.kernel, *arguments, *extra, kernel=metadata.name, groups=groups, block=block)


def softmax(x):
    powers = np.exp(x - x.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


@every_processor
@both_addressings
def test_add(processor, small, normal):
    out, left, right, _ = arguments = normal(2501), normal(2501), normal(2501), np.int32(2501)
    launch(compile_for(processor, kernels.add, arguments, {"BLOCK": 1024}, small=small), 3, arguments)
    assert_array_equal(out, left + right)


@every_processor
@both_addressings
def test_softmax(processor, small, normal):
    out, data, _ = arguments = normal(5, 781), normal(5, 781), np.int32(781)
    launch(compile_for(processor, kernels.softmax, arguments, {"BLOCK": 1024}, small=small), 5, arguments)
    assert_allclose(out, softmax(data), rtol=1e-5)


@every_processor
@both_addressings
@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_matmul(processor, small, dtype, normal):
    out, left, right = normal(100, 80), normal(100, 112, dtype=dtype), normal(112, 80, dtype=dtype)
    arguments = out, left, right, *np.int32([100, 112, 80])
    launch(compile_for(processor, kernels.matmul, arguments, {"TILE": 64, "STEP": 32}, small=small), (2, 2), arguments)
    assert_allclose(out, left.astype(float) @ right, atol=1e-3)


@both_addressings
def test_asynchronous_loads_into_lds(small, normal):
    out, left, right = normal(96, 80), normal(96, 112), normal(112, 80)
    arguments = out, left, right, *np.int32([96, 112, 80])
    compiled = compile_for("gfx950", kernels.matmul, arguments, {"TILE": 64, "STEP": 32}, small=small)
    assert "load.async.lds" in compiled.asm["llir"]
    launch(compiled, (2, 2), arguments)
    assert_allclose(out, left.astype(float) @ right, atol=1e-3)


@every_processor
@both_addressings
def test_attention(processor, small, normal):
    out, queries, keys, values = arrays = [normal(2, 128, 64, dtype=np.float16) for _ in range(4)]
    arguments = *arrays, np.int32(128), np.float32(1 / 8)
    constants = {"ROWS": 64, "STEP": 32, "HEAD": 64}
    launch(compile_for(processor, kernels.attention, arguments, constants, small=small), (2, 2), arguments)
    scores = np.where(np.tri(128), queries.astype(float) @ keys.mT / 8, -np.inf)
    assert_allclose(out, softmax(scores) @ values, atol=5e-3)


@pytest.mark.parametrize(("fused", "expected"), [(False, 2**-11), (True, 2**-11 + 2**-24)])
def test_fusion_is_as_asked(fused, expected):
    data = np.float32([1 + 2**-12])
    launch(compile_for("gfx1100", kernels.square_less_one, [data], {}, enable_fp_fusion=fused, num_warps=1), 1, [data])
    assert data[0] == expected


@every_processor
def test_an_earlier_hook_can_edit_the_assembly_for_tritons_assembler(processor, normal):
    def earlier(backend=None, stages=None, *_):
        if stages is None:
            return "earlier", "1"
        generate = stages["amdgcn"]
        stages["amdgcn"] = lambda *given: generate(*given) + ".text\n.globl was_edited\nwas_edited:\ns_endpgm\n"

    knobs.runtime.add_stages_inspection_hook = earlier
    wavelc.triton.install()
    assert knobs.runtime.add_stages_inspection_hook()[0].startswith("earlier")
    out, left, right = normal(64, 64), normal(64, 64, dtype=np.float16), normal(64, 64, dtype=np.float16)
    arguments = out, left, right, *np.int32([64, 64, 64])
    compiled = compile_for(processor, kernels.matmul, arguments, {"TILE": 64, "STEP": 32})
    assert b"was_edited" in compiled.kernel
    launch(compiled, (1, 1), arguments)
    assert_allclose(out, left.astype(float) @ right, atol=1e-3)


def test_the_cache_tells_compilers_and_versions_apart(monkeypatch):
    def compiled():
        return compile_for("gfx1100", kernels.square_less_one, [np.float32([1])], {})

    first = compiled()
    wavelc.triton.install()
    assert compiled().hash == first.hash

    monkeypatch.setattr(wavelc, "__version__", "99")
    knobs.runtime.add_stages_inspection_hook = None
    with pytest.raises(pytest.fail.Exception, match="LLVM generated the code"):
        compiled()
    wavelc.triton.install()
    assert compiled().hash != first.hash
