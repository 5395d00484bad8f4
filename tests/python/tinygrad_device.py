"""Makes tinygrad's NULL device load kernels as its AMD device does, and run them on the simulator."""

import itertools
import struct
from types import SimpleNamespace

import numpy as np
from tinygrad.runtime import ops_null
from tinygrad.runtime.ops_amd import AMDProgram

import wavelc


class Allocator(ops_null.NullAllocator):
    def _alloc(self, size, options):
        return np.full(size, 0xA5, np.uint8)

    def _copyin(self, dest, src):
        dest[: src.nbytes] = np.frombuffer(src, np.uint8)

    def _copyout(self, dest, src):
        dest[:] = src.data

    def _transfer(self, dest, src, sz, src_dev, dest_dev):
        dest[:sz] = src[:sz]

    def _offset(self, buf, size, offset):
        return buf[offset : offset + size]


class Program:
    """Runs the bytes that `AMDProgram` would upload, with the descriptor that it would use, and nothing else."""

    def __init__(self, device, obj):
        uploads = []
        memory = SimpleNamespace(
            alloc=lambda size, options: SimpleNamespace(va_addr=0, size=size),
            _copyin=lambda place, image: uploads.append(bytes(image)),
            free=lambda *_: None,
        )
        gpu = SimpleNamespace(
            allocator=memory,
            iface=SimpleNamespace(props={"lds_size_in_kb": 64}),
            target=(0, 0, 0),
            sqtt_enabled=False,
            prof_prg_counter=itertools.count(),
            synchronize=lambda: None,
            _ensure_has_local_memory=lambda size: None,
        )
        loaded = AMDProgram(gpu, obj)
        self.code = wrap(uploads[0], loaded.aql_prog_addr, obj.lib)
        self.signature = obj.signature

    def __call__(self, *buffers, global_size=(1, 1, 1), local_size=(1, 1, 1), vals=(), **_):
        types = [entry[2] for entry in self.signature[len(self.signature) - len(vals) :]]
        values = [struct.pack(dtype.fmt, value) for dtype, value in zip(types, vals, strict=True)]
        wavelc.run(self.code, *buffers, *values, groups=global_size, block=local_size, launcher="tinygrad")


def wrap(image, descriptor, original):
    """An ELF object that is only `image` and its descriptor's place, for the processor of `original`."""
    header_size, section_size, symbol_size = 64, 64, 24
    progbits, symtab, strtab, allocated_and_executable, global_object = 1, 2, 3, 6, 0x11
    names = b"\0k.kd\0\0\0"
    symbols = bytes(symbol_size) + struct.pack("<IBBHQQ", 1, global_object, 0, 1, descriptor, 64)
    body, table = b"", bytes(section_size)
    for contents, kind, flags, link, info, align, entry_size in [
        (image + bytes(-len(image) % 8), progbits, allocated_and_executable, 0, 0, 4096, 0),
        (symbols, symtab, 0, 3, 1, 8, symbol_size),
        (names, strtab, 0, 0, 0, 1, 0),
    ]:
        start = header_size + len(body)
        table += struct.pack("<IIQQQQIIQQ", 0, kind, flags, 0, start, len(contents), link, info, align, entry_size)
        body += contents
    header = original[:40] + struct.pack("<Q", header_size + len(body)) + original[48:60] + struct.pack("<HH", 4, 3)
    return header + body + table


def install():
    ops_null.NullAllocator, ops_null.NullProgram, ops_null.NullGraph = Allocator, Program, None
