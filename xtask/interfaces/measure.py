"""Prints the tables of docs/library.md and docs/python.md. `run` builds what it times, and gives it their folder."""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

HERE = Path(__file__).parent
KERNEL = (HERE.parents[1] / "testdata/ballots/count.ll").read_text()
# The kernels of a module, and the calls to time.
SIZES = [(1, 5000), (2000, 10)]
PROCESSES = 5
PYTHON_CALLS = """
import sys, wavelc
source = sys.stdin.read()
for _ in range(int(sys.argv[1])):
    wavelc.compile(source, mcpu="gfx1100", threads=1)
"""


def execute(*command, **keywords):
    """The output of a process, and its CPU seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **keywords).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def interfaces(built, folder):
    def calls_in(*program):
        """A process that makes no call gives the cost of starting."""

        def measure(source, calls):
            busy, idle = (execute(*program, str(count), input=source)[1] for count in (calls, 0))
            return (busy - idle) / calls

        return measure

    def command(source, _):
        (folder / "input.ll").write_text(source)
        return execute(built / "wavelc", "-mcpu=gfx1100", "-j=1", "-filetype=hsaco", folder / "input.ll")[1]

    measures = {
        "Rust": calls_in(built / "rust"),
        "C": calls_in(built / "c"),
        "Python": calls_in(sys.executable, "-c", PYTHON_CALLS),
        "The command": command,
    }
    modules = {size: "".join(KERNEL.replace("@count", f"@count{n}") for n in range(size[0])) for size in SIZES}
    row("Interface", *(f"{kernels:,} in {len(module):,} bytes" for (kernels, _), module in modules.items()))
    for name, measure in measures.items():
        times = [median(measure(module, calls) for _ in range(PROCESSES)) for (_, calls), module in modules.items()]
        row(name, *(f"{seconds * 1e3:.3g} ms" for seconds in times))


def framework(name, folder):
    """The two compilers take turns. Each starts with an empty cache, and then runs again with what that left."""
    samples = {}
    for attempt in range(PROCESSES):
        for compiler in ("llvm", "wavelc"):
            cache = folder / f"{name}-{compiler}-{attempt}"
            settings = {"CACHEDB": f"{cache}/tinygrad.db", "TRITON_CACHE_DIR": str(cache), "PARALLEL": "0"}
            for state in ("empty", "full"):
                words, whole = execute(sys.executable, HERE / "workloads.py", name, compiler, env=os.environ | settings)
                kernels, step = words.split()
                samples.setdefault((state, compiler), []).append((float(step), whole))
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
