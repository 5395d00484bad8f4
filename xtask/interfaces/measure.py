"""Prints the tables of docs/library.md and docs/python.md. `run` builds what it times, and gives it their folder."""

import os
import subprocess
import sys
import tempfile
import timeit
from pathlib import Path
from statistics import median
from time import perf_counter

import wavelc

HERE = Path(__file__).parent
KERNEL = (HERE.parents[1] / "testdata/ballots/count.ll").read_text()
# The kernels of a module, and the calls to time.
SIZES = [(1, 1001), (2000, 21)]
PROCESSES = 5


def output_of(*command, **keywords):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **keywords).stdout


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def interfaces(built, folder):
    def program(name):
        return lambda source, calls: map(float, output_of(built / name, str(calls), input=source).split())

    def python(source, calls):
        return timeit.repeat(lambda: wavelc.compile(source, mcpu="gfx1100", threads=1), number=1, repeat=calls)

    def command(source, calls):
        (folder / "input.ll").write_text(source)
        words = [built / "wavelc", "-mcpu=gfx1100", "-j=1", "-filetype=hsaco", folder / "input.ll"]
        return timeit.repeat(lambda: subprocess.run(words, check=True), number=1, repeat=calls)

    modules = ["".join(KERNEL.replace("@count", f"@count{n}") for n in range(kernels)) for kernels, _ in SIZES]
    row(
        "Interface",
        *(f"{kernels:,} in {len(module):,} bytes" for (kernels, _), module in zip(SIZES, modules, strict=True)),
    )
    for name, times in {"Rust": program("rust"), "C": program("c"), "Python": python, "Command": command}.items():
        medians = (median(times(module, calls)) for module, (_, calls) in zip(modules, SIZES, strict=True))
        row(name, *(f"{seconds * 1e3:.3g} ms" for seconds in medians))


def framework(name, folder):
    """The two compilers take turns. Each starts with an empty cache, and then runs again with what that left."""
    samples = {}
    for attempt in range(PROCESSES):
        for compiler in ("llvm", "wavelc"):
            cache = folder / f"{name}-{compiler}-{attempt}"
            settings = {"CACHEDB": f"{cache}/tinygrad.db", "TRITON_CACHE_DIR": str(cache), "PARALLEL": "0"}
            for state in ("empty", "full"):
                start = perf_counter()
                words = output_of(sys.executable, HERE / "workloads.py", name, compiler, env=os.environ | settings)
                kernels, step = words.split()
                samples.setdefault((state, compiler), []).append((float(step), perf_counter() - start))
    for state in ("empty", "full"):
        steps, wholes = (
            [median(sample[part] for sample in samples[state, compiler]) for compiler in ("llvm", "wavelc")]
            for part in (0, 1)
        )
        times = [f"{step * 1e3:.1f} ms" for step in steps] + [f"{whole:.2f} s" for whole in wholes]
        row(f"{name}, {kernels} kernels", state, *times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        interfaces(Path(sys.argv[1]), Path(folder))
        print()
        row("Workload", "Cache", "Step, LLVM", "Step, wavelc", "Process, LLVM", "Process, wavelc")
        framework("tinygrad", Path(folder))
        framework("triton", Path(folder))
