"""`wavelc.run`."""

import numpy as np
import pytest

import wavelc

SCALE = """define amdgpu_kernel void @scale(ptr addrspace(1) %out, ptr addrspace(1) %in, float %factor) {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %row = call i32 @llvm.amdgcn.workgroup.id.y()
  %source = getelementptr [4 x float], ptr addrspace(1) %in, i32 %row, i32 %item
  %old = load float, ptr addrspace(1) %source
  %new = fmul float %old, %factor
  %place = getelementptr [4 x float], ptr addrspace(1) %out, i32 %row, i32 %item
  store float %new, ptr addrspace(1) %place
  ret void
}"""
TWO = np.float32(2)


@pytest.fixture
def arrays():
    return np.zeros((3, 4), np.float32), np.arange(12, dtype=np.float32).reshape(3, 4)


def scale(*arguments, **keywords):
    return wavelc.run(SCALE, *arguments, **{"mcpu": "gfx1100", "groups": (1, 3), "block": 4} | keywords)


@pytest.mark.parametrize("interpret", [False, True])
def test_arrays_are_updated_in_place(arrays, interpret):
    out, data = arrays
    data.flags.writeable = False
    statistics = scale(out, data, TWO, interpret=interpret)
    np.testing.assert_array_equal(out, 2 * data)
    assert statistics.waves == 3 and statistics.instructions > 0


def test_a_code_object_runs(arrays):
    out, data = arrays
    wavelc.run(wavelc.compile(SCALE, mcpu="gfx942"), out, data, TWO.tobytes(), kernel="scale", block=4)
    np.testing.assert_array_equal(out, [2 * data[0], [0] * 4, [0] * 4])


def test_lds_and_null_pointers():
    source = """define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(3) %lds, ptr addrspace(1) %null) {
      %is_null = icmp eq ptr addrspace(1) %null, null
      %flag = zext i1 %is_null to i32
      store volatile i32 %flag, ptr addrspace(3) %lds
      %back = load volatile i32, ptr addrspace(3) %lds
      store i32 %back, ptr addrspace(1) %out
      ret void
    }"""
    out = np.zeros((), np.int32)
    wavelc.run(source, out, wavelc.Local(4), None, mcpu="gfx900")
    assert out == 1


@pytest.mark.parametrize("interpret", [False, True])
def test_a_fault_names_the_instruction_and_changes_nothing(arrays, interpret):
    out, data = arrays
    with pytest.raises(wavelc.RunError, match="load"):
        scale(out, data, TWO, groups=(1, 4), interpret=interpret)
    assert not out.any()


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (lambda out, data: (out, data, 2.0), TypeError, "argument 3 is of type `float`"),
        (lambda out, data: (out, data, np.float64(2)), wavelc.RunError, "argument 3 .* 4 bytes"),
        (lambda out, data: (out, data), wavelc.RunError, "takes 3 arguments"),
        (lambda out, data: (out, data.T, TWO), ValueError, "argument 2 is not contiguous"),
        (lambda out, data: (out, data.astype(">f4"), TWO), TypeError, "little-endian"),
        (lambda out, data: (out, data.astype(object), TWO), TypeError, "dtype `object`"),
        (lambda out, data: (data, data, TWO), wavelc.RunError, "overlaps argument 2"),
        (lambda out, data: (np.frombuffer(bytes(48), np.float32), data, TWO), wavelc.RunError, "read-only"),
        (lambda out, data: (out, data, TWO, wavelc.Local(-1)), ValueError, "no size of LDS"),
    ],
)
def test_bad_arguments(arrays, arguments, error, message):
    with pytest.raises(error, match=message):
        scale(*arguments(*arrays))


@pytest.mark.parametrize(
    ("keywords", "error", "message"),
    [
        ({"groups": (1, 1, 1, 1)}, ValueError, "three dimensions"),
        ({"block": -4}, ValueError, "`block`"),
        ({"block": 2.5}, TypeError, "integer"),
        ({"kernel": "other"}, wavelc.RunError, "no kernel"),
        ({"step_limit": 2}, wavelc.RunError, "step limit"),
        ({"mcpu": "gfx1200"}, wavelc.CompileError, "gfx1200"),
    ],
)
def test_bad_launches(arrays, keywords, error, message):
    with pytest.raises(error, match=message):
        scale(*arrays, TWO, **keywords)
