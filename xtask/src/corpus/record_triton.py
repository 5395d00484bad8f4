"""record_triton.py PROCESSOR RAW_FOLDER FOLDER: writes Triton's IR for common kernels, with no GPU.

Triton has a newer LLVM than 22. RAW_FOLDER gets what it prints, and FOLDER the same in LLVM 22's spelling.
"""

import re
import sys
from pathlib import Path

import numpy as np
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget


@triton.jit
def swiglu(out, gate, up, length, BLOCK: tl.constexpr):
    index = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = index < length
    value = tl.load(gate + index, inside).to(tl.float32)
    tl.store(out + index, value * tl.sigmoid(value) * tl.load(up + index, inside), inside)


@triton.jit
def log_softmax(out, logits, width, BLOCK: tl.constexpr):
    column = tl.arange(0, BLOCK)
    index = tl.program_id(0) * width + column
    shifted = tl.load(logits + index, column < width, float("-inf")).to(tl.float32)
    shifted -= tl.max(shifted)
    tl.store(out + index, shifted - tl.log(tl.sum(tl.exp(shifted))), column < width)


@triton.jit
def rms_norm(out, rows, weights, width, BLOCK: tl.constexpr):
    row = tl.program_id(0) * width
    squares = tl.zeros([BLOCK], tl.float32)
    for start in range(0, width, BLOCK):
        column = start + tl.arange(0, BLOCK)
        value = tl.load(rows + row + column, column < width, 0.0).to(tl.float32)
        squares += value * value
    scale = tl.rsqrt(tl.sum(squares) / width + 1e-6)
    for start in range(0, width, BLOCK):
        column = start + tl.arange(0, BLOCK)
        inside = column < width
        value = tl.load(rows + row + column, inside) * scale * tl.load(weights + column, inside)
        tl.store(out + row + column, value, inside)


@triton.jit
def matmul(out, left, right, width, depth, TILE: tl.constexpr, STEP: tl.constexpr):
    row = (tl.program_id(0) * TILE + tl.arange(0, TILE))[:, None]
    column = (tl.program_id(1) * TILE + tl.arange(0, TILE))[None, :]
    total = tl.zeros([TILE, TILE], tl.float32)
    for start in range(0, depth, STEP):
        inner = start + tl.arange(0, STEP)
        first = tl.load(left + row * depth + inner[None, :], inner[None, :] < depth, 0.0)
        second = tl.load(right + inner[:, None] * width + column, inner[:, None] < depth, 0.0)
        total = tl.dot(first, second, total)
    tl.store(out + row * width + column, total, column < width)


@triton.jit
def attention(out, queries, keys, values, length, TILE: tl.constexpr, HEAD: tl.constexpr):
    feature = tl.arange(0, HEAD)[None, :]
    own = (tl.program_id(0) * TILE + tl.arange(0, TILE))[:, None] * HEAD + feature
    query = tl.load(queries + own)
    peak, weight = tl.full([TILE, 1], float("-inf"), tl.float32), tl.zeros([TILE, 1], tl.float32)
    total = tl.zeros([TILE, HEAD], tl.float32)
    for start in range(0, length, TILE):
        others = (start + tl.arange(0, TILE))[:, None] * HEAD + feature
        scores = tl.dot(query, tl.trans(tl.load(keys + others)))
        higher = tl.maximum(peak, tl.max(scores, 1, keep_dims=True))
        decay, shares = tl.exp(peak - higher), tl.exp(scores - higher)
        total = tl.dot(shares.to(query.dtype), tl.load(values + others), total * decay)
        peak, weight = higher, weight * decay + tl.sum(shares, 1, keep_dims=True)
    tl.store(out + own, total / weight)


@triton.jit
def add_noise(out, signal, seed, BLOCK: tl.constexpr):
    index = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + index, tl.load(signal + index) + tl.randn(seed, index))


@triton.jit
def compact(out, count, numbers, length, BLOCK: tl.constexpr):
    index = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    number = tl.load(numbers + index, index < length, 0)
    kept = (number > 0).to(tl.int32)
    tl.store(out + tl.atomic_add(count, tl.sum(kept)) + tl.cumsum(kept) - 1, number, number > 0)


# Each kernel with its element types and its constants.
JOBS = [
    (swiglu, ["fp32", "bf16"], {"BLOCK": 1024}),
    (log_softmax, ["fp32"], {"BLOCK": 2048}),
    (rms_norm, ["fp16"], {"BLOCK": 1024}),
    (matmul, ["fp16", "bf16", "fp32"], {"TILE": 64, "STEP": 32}),
    (attention, ["fp16"], {"TILE": 64, "HEAD": 64}),
    (add_noise, ["fp16"], {"BLOCK": 512}),
    (compact, ["i32"], {"BLOCK": 1024}),
]
INTEGERS = {"length", "width", "depth", "seed"}
# The bits of infinity, and the bit that makes a NaN quiet.
NAN_BITS = {
    "half": (0x7C00, 1 << 9),
    "bfloat": (0x7F80, 1 << 6),
    "float": (0xFF << 23, 1 << 22),
    "double": (0x7FF << 52, 1 << 51),
}
TYPE_OR_LITERAL = re.compile(
    r"\b(half|bfloat|float|double)\b|\bf0x\w+|[+-](?:inf|q?nan)\b(?:\(\w+\))?|-?\b\d+\.\d+e[+-]\d+"
)


def hexadecimal(literal: str, ty: str) -> str:
    """A float literal as LLVM 22 reads it: the bits of a 16-bit type, or else those of a double."""
    if literal.endswith(")"):
        infinity, quiet = NAN_BITS[ty]
        bits = infinity | quiet | int(literal[literal.index("(") + 1 : -1], 16)
        literal = f"f0x{bits | (literal[0] == '-') << infinity.bit_length():X}"
    has_bits = literal.startswith("f0x")
    if has_bits and ty == "float":
        number = float(np.uint32(int(literal[3:], 16)).view(np.float32))
    elif has_bits:
        return {"half": "0xH", "bfloat": "0xR", "double": "0x"}[ty] + literal[3:]
    else:
        number = float(literal.replace("qnan", "nan"))
    if ty == "half":
        return f"0xH{np.float16(number).view(np.uint16):04X}"
    if ty == "bfloat":
        return f"0xR{(int(np.float32(number).view(np.uint32)) + 0x8000) >> 16:04X}"
    return f"0x{np.float64(np.float32(number) if ty == 'float' else number).view(np.uint64):016X}"


def for_llvm_22(line: str) -> str:
    if line.startswith("target triple"):
        return 'target triple = "amdgcn-amd-amdhsa"'
    last_type = None

    def respell(match: re.Match[str]) -> str:
        nonlocal last_type
        last_type = match[1] or last_type
        return hexadecimal(match[0], last_type) if last_type and not match[1] else match[0]

    return TYPE_OR_LITERAL.sub(respell, line) if line.startswith(" ") else line


def ir_of(kernel: triton.JITFunction, element: str, constants: dict[str, int], uses_buffers: bool) -> str:
    """Triton uses buffer instructions for tensors that it knows to be under 2 GiB."""
    signature, promises = {}, {}
    for position, name in enumerate(kernel.arg_names):
        signature[name] = "constexpr" if name in constants else "i32" if name in INTEGERS else f"*{element}"
        if name not in constants:
            is_small = uses_buffers and name not in INTEGERS
            promises[position,] = [["tt.divisibility", 16]] + ([["tt.pointer_range", 32]] if is_small else [])
    target = GPUTarget("hip", processor, 64 if processor.startswith("gfx9") else 32)
    return triton.compile(triton.compiler.ASTSource(kernel, signature, constants, promises), target).asm["llir"]


processor, raw_folder, folder = sys.argv[1:]
for kernel, elements, constants in JOBS:
    for element in elements:
        for addressing in ("pointers", "buffers"):
            text = ir_of(kernel, element, constants, addressing == "buffers")
            name = f"{kernel.__name__}_{element}_{addressing}.ll"
            Path(raw_folder, name).write_text(text)
            Path(folder, name).write_text("\n".join(map(for_llvm_22, text.split("\n"))))
