"""Triton kernels, and a way to compile them with no GPU."""

import numpy as np
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

TYPES = {"float32": "fp32", "float16": "fp16", "int32": "i32"}


def compile_for(processor, kernel, arguments, constants, *, small=True, **options):
    """Specialises on NumPy arguments as the JIT does on tensors. Those known to be `small` get buffer instructions."""
    signature, hints = dict.fromkeys(kernel.arg_names, "constexpr"), {}
    for index, (name, argument) in enumerate(zip(kernel.arg_names, arguments, strict=False)):
        is_array = isinstance(argument, np.ndarray)
        signature[name] = "*" * is_array + TYPES[argument.dtype.name]
        is_aligned = is_array or (argument.dtype == np.int32 and argument % 16 == 0)
        hints[index,] = [["tt.divisibility", 16]] * int(is_aligned) + [["tt.pointer_range", 32]] * (is_array and small)
    target = GPUTarget("hip", processor, 64 if processor.startswith("gfx9") else 32)
    return triton.compile(ASTSource(kernel, signature, constants, hints), target=target, options=options)


@triton.jit
def add(out, left, right, length, BLOCK: tl.constexpr):
    places = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = places < length
    tl.store(out + places, tl.load(left + places, inside) + tl.load(right + places, inside), inside)


@triton.jit
def square_less_one(data):
    value = tl.load(data)
    tl.store(data, value * value - 1)


@triton.jit
def softmax(out, data, width, BLOCK: tl.constexpr):
    inside = tl.arange(0, BLOCK) < width
    places = tl.program_id(0) * width + tl.arange(0, BLOCK)
    row = tl.load(data + places, inside, other=float("-inf"))
    powers = tl.exp(row - tl.max(row))
    tl.store(out + places, powers / tl.sum(powers), inside)


@triton.jit
def matmul(out, left, right, height, depth, width, TILE: tl.constexpr, STEP: tl.constexpr):
    rows = (tl.program_id(0) * TILE + tl.arange(0, TILE))[:, None]
    columns = (tl.program_id(1) * TILE + tl.arange(0, TILE))[None, :]
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, depth, STEP):
        inner = start + tl.arange(0, STEP)
        a = tl.load(left + rows * depth + inner[None, :], (rows < height) & (inner[None, :] < depth), other=0)
        b = tl.load(right + inner[:, None] * width + columns, (inner[:, None] < depth) & (columns < width), other=0)
        total = tl.dot(a, b, total, input_precision="ieee")
    tl.store(out + rows * width + columns, total, (rows < height) & (columns < width))


@triton.jit
def attention(out, queries, keys, values, length, scale, ROWS: tl.constexpr, STEP: tl.constexpr, HEAD: tl.constexpr):
    """Causal, with a running softmax."""
    head = tl.program_id(1) * length * HEAD + tl.arange(0, HEAD)[None, :]
    rows = (tl.program_id(0) * ROWS + tl.arange(0, ROWS))[:, None]
    query = tl.load(queries + head + rows * HEAD)
    peak = tl.full((ROWS, 1), float("-inf"), tl.float32)
    weight = tl.zeros((ROWS, 1), tl.float32)
    total = tl.zeros((ROWS, HEAD), tl.float32)
    for start in range(0, (tl.program_id(0) + 1) * ROWS, STEP):
        seen = start + tl.arange(0, STEP)
        scores = scale * tl.dot(query, tl.trans(tl.load(keys + head + seen[:, None] * HEAD)))
        scores = tl.where(seen[None, :] <= rows, scores, float("-inf"))
        new_peak = tl.maximum(peak, tl.max(scores, 1, keep_dims=True))
        powers, decay = tl.exp(scores - new_peak), tl.exp(peak - new_peak)
        weight = weight * decay + tl.sum(powers, 1, keep_dims=True)
        total = tl.dot(powers.to(query.dtype), tl.load(values + head + seen[:, None] * HEAD), total * decay)
        peak = new_peak
    tl.store(out + head + rows * HEAD, total / weight)
