"""`wavelc.compile` and `wavelc.build`."""

import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import wavelc

TESTDATA = Path(__file__).parents[2] / "testdata"
COUNT = (TESTDATA / "ballots/count.ll").read_text()
NARROW = """define amdgpu_kernel void @vote(ptr addrspace(1) %out, i1 %c) {
  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  store i32 %mask, ptr addrspace(1) %out
  ret void
}"""


def test_file_types():
    relocatable, shared = b"\x01\x00", b"\x03\x00"
    assert wavelc.compile(COUNT, mcpu="gfx1100")[16:18] == shared
    assert wavelc.compile(COUNT, mcpu="gfx1100", filetype="obj")[16:18] == relocatable
    assert b"s_endpgm" in wavelc.compile(COUNT, mcpu="gfx1100", filetype="asm")
    assert wavelc.compile(COUNT, mcpu="gfx1100", filetype="null") == b""


def test_every_form_of_source_gives_the_same_code():
    data = COUNT.encode()
    forms = [COUNT, data, bytearray(data), memoryview(data), "\ufeff" + COUNT.replace("\n", "\r\n")]
    assert len({wavelc.compile(form, mcpu="gfx942") for form in forms}) == 1


def test_options_reach_the_compiler():
    def assembly(**options):
        return wavelc.compile(COUNT, mcpu="gfx1100", filetype="asm", **options)

    assert b".amdhsa_wavefront_size32 0" in assembly(mattr="+wavefrontsize64")
    assert b".amdhsa_code_object_version 4" in assembly(code_object_version=4)
    assert b".amdhsa_kernel" not in assembly(mtriple="amdgcn")
    assert assembly(opt_level=0) != assembly()


def test_resource_use():
    output, [kernel], warnings = wavelc.build(COUNT, mcpu="gfx900", filetype="asm")
    assert (kernel.name, kernel.wave_size, kernel.scratch_bytes, warnings) == ("count", 64, 0, [])
    assert f".amdhsa_next_free_vgpr {kernel.vgprs}\n".encode() in output


def test_an_error_carries_its_report_even_between_processes():
    with pytest.raises(wavelc.CompileError) as caught:
        wavelc.compile(NARROW, mcpu="gfx900", name="vote.ll")
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error).startswith("error: ballot return type is narrower than the wavefront size")
    assert "vote.ll:2:16" in str(error) and "^^^ 32 bits for 64 lanes" in str(error)
    [found] = error.diagnostics
    assert (found.is_error, found.name, found.function) == (True, "narrow-ballot", "vote")
    assert (found.file, found.line, found.column) == ("vote.ll", 2, 16)


def test_warnings():
    options = {"mcpu": "gfx1100", "mattr": "+no-such-feature"}
    with pytest.warns(wavelc.CompileWarning, match="no-such-feature") as issued:
        wavelc.compile(COUNT, **options)
    assert issued[0].filename == __file__
    assert [warning.name for warning in wavelc.build(COUNT, **options).warnings] == ["unknown-feature"]
    assert wavelc.build(COUNT, silence=["unknown-feature"], **options).warnings == []
    with pytest.raises(wavelc.CompileError):
        wavelc.compile(COUNT, werror=True, **options)


@pytest.mark.parametrize(
    ("source", "options", "error", "message"),
    [
        (COUNT, {"mcpu": "gfx1l00"}, wavelc.CompileError, "gfx1100"),
        (COUNT, {}, wavelc.CompileError, "no-processor"),
        (COUNT, {"cpu": "gfx1100"}, TypeError, "cpu"),
        (COUNT, {"filetype": "exe"}, ValueError, "hsaco"),
        (COUNT, {"opt_level": 4}, ValueError, "0 to 3"),
        (COUNT, {"silence": ["narrow-ballot"]}, ValueError, "cannot be silenced"),
        (COUNT.encode("utf-16"), {"mcpu": "gfx900"}, wavelc.CompileError, "UTF-16"),
        (b"BC\xc0\xde\xff", {"mcpu": "gfx900"}, wavelc.CompileError, "bitcode"),
        (TESTDATA, {}, TypeError, "bytes-like"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_bad_calls(source, options, error, message):
    with pytest.raises(error, match=message):
        wavelc.compile(source, **options)


def test_threads_agree():
    processors = ["gfx900", "gfx942", "gfx1030", "gfx1100"] * 25
    with ThreadPoolExecutor(8) as pool:
        outputs = list(pool.map(lambda processor: wavelc.compile(COUNT, mcpu=processor), processors))
    assert outputs == [wavelc.compile(COUNT, mcpu=processor) for processor in processors]


def test_other_threads_run_during_a_compilation():
    """With no timed switches, this thread runs again only when the other one gives the GIL up or ends."""
    module = "".join(COUNT.replace("@count", f"@count{number}") for number in range(5000))
    outputs = []
    thread = threading.Thread(target=lambda: outputs.append(wavelc.compile(module, mcpu="gfx1100", threads=1)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        finished_early = len(outputs)
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert (finished_early, len(outputs)) == (0, 1)


def test_importing_needs_no_other_package():
    check = "import sys, wavelc; sys.exit(bool({'numpy', 'tinygrad', 'triton'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", check], check=True)
