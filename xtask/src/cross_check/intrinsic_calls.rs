//! The calls whose instructions are held against `llc-22`'s. `?` is a value in VGPRs, and `!` one in SGPRs.

const IMAGE: &str = "<8 x i32> !";
const BUFFER: &str = "<4 x i32> !";
const TEXEL: &str = "<4 x float>";
/// Each dimension's name, its coordinates, and those of them that have gradients.
const DIMENSIONS: [(&str, usize, usize); 8] = [
    ("1d", 1, 1),
    ("2d", 2, 2),
    ("3d", 3, 3),
    ("cube", 3, 2),
    ("1darray", 2, 1),
    ("2darray", 3, 2),
    ("2dmsaa", 3, 0),
    ("2darraymsaa", 4, 0),
];
const POLICIES: [i32; 7] = [1, 2, 4, 8, 16, 19, i32::MIN];

const OTHERS: &str = "\
float fmed3(float ?, float ?, float ?)
double div.fixup(double ?, double ?, double ?)
double trig.preop(double ?, i32 ?)
float cubesc(float ?, float ?, float ?)
i32 frexp.exp(double ?)
i32 perm(i32 ?, i32 ?, i32 ?)
i32 sbfe(i32 ?, i32 ?, i32 ?)
i32 msad.u8(i32 ?, i32 ?, i32 ?)
<4 x i32> mqsad.u32.u8(i64 ?, i32 ?, <4 x i32> ?)
i32 bitop3(i32 ?, i32 ?, i32 ?, i32 202)
float fdot2(<2 x half> ?, <2 x half> ?, float ?, i1 1)
i32 sdot4(i32 ?, i32 ?, i32 ?, i1 1)
i32 udot8(i32 ?, i32 ?, i32 ?, i1 0)
i32 sudot4(i1 0, i32 ?, i1 1, i32 ?, i32 ?, i1 0)
<2 x half> cvt.pkrtz(float ?, float ?)
i32 cvt.pk.u8.f32(float ?, i32 ?, i32 ?)
float cvt.f32.bf8(i32 ?, i32 0)
float cvt.f32.fp8(i32 ?, i32 3)
<2 x float> cvt.pk.f32.fp8(i32 ?, i1 1)
i32 cvt.pk.fp8.f32(float ?, float ?, i32 ?, i1 1)
i32 cvt.sr.bf8.f32(float ?, i32 ?, i32 ?, i32 1)
<2 x half> cvt.sr.f16.f32(<2 x half> ?, float ?, i32 ?, i1 1)
<2 x half> cvt.scalef32.f16.fp8(<2 x half> ?, i32 ?, float ?, i32 2, i1 1)
float cvt.scalef32.f32.bf8(i32 ?, float ?, i32 1)
<2 x float> cvt.scalef32.pk.f32.fp8(i32 ?, float ?, i1 1)
<2 x half> cvt.scalef32.pk.f16.fp4(i32 ?, float ?, i32 2)
<2 x i16> cvt.scalef32.pk.fp8.f32(<2 x i16> ?, float ?, float ?, float ?, i1 1)
<2 x i16> cvt.scalef32.pk.bf8.f16(<2 x i16> ?, <2 x half> ?, float ?, i1 1)
i32 cvt.scalef32.pk.fp4.f32(i32 ?, float ?, float ?, float ?, i32 1)
i32 cvt.scalef32.pk.fp4.f16(i32 ?, <2 x half> ?, float ?, i32 2)
i32 cvt.scalef32.sr.fp8.f32(i32 ?, float ?, i32 ?, float ?, i32 1)
<6 x i32> cvt.scalef32.sr.pk32.fp6.f16(<32 x half> ?, i32 ?, float ?)
<32 x float> cvt.scalef32.pk32.f32.bf6(<6 x i32> ?, float ?)
{i32,i32} permlane16.swap(i32 ?, i32 ?, i1 1, i1 0)
{i32,i32} permlane32.swap(i32 ?, i32 ?, i1 0, i1 1)
<4 x float> mfma.f32.4x4x1f32(float ?, float ?, <4 x float> ?, i32 1, i32 2, i32 3)
<16 x float> mfma.f32.32x32x8bf16.1k(<4 x i16> ?, <4 x i16> ?, <16 x float> ?, i32 0, i32 0, i32 0)
<4 x double> mfma.f64.16x16x4f64(double ?, double ?, <4 x double> ?, i32 0, i32 0, i32 0)
<4 x float> smfmac.f32.16x16x32.f16(<4 x half> ?, <8 x half> ?, <4 x float> ?, i32 ?, i32 1, i32 2)
<4 x float> mfma.scale.f32.16x16x128.f8f6f4(<6 x i32> ?, <4 x i32> ?, <4 x float> ?, i32 2, i32 4, i32 1, i32 ?, i32 2, i32 ?)
<8 x float> wmma.f32.16x16x16.f16(<16 x half> ?, <16 x half> ?, <8 x float> ?)
<16 x half> wmma.f16.16x16x16.f16.tied(<16 x half> ?, <16 x half> ?, <16 x half> ?, i1 1)
<8 x i32> wmma.i32.16x16x16.iu8(i1 0, <4 x i32> ?, i1 1, <4 x i32> ?, <8 x i32> ?, i1 1)
void s.setreg(i32 2051, i32 !)
i32 s.getreg(i32 63492)
void s.sendmsghalt(i32 1, i32 !)
i64 s.sendmsg.rtn(i32 131)
i64 s.bitreplicate(i32 !)
void s.sleep(i32 3)
i32 s.buffer.load(<4 x i32> !, i32 24, i32 0)
<8 x i32> s.buffer.load(<4 x i32> !, i32 !, i32 1)
<3 x i32> s.buffer.load(<4 x i32> !, i32 ?, i32 0)
i32 ds.append(ptr addrspace(3) !, i1 0)
<2 x i32> ds.read.tr8.b64(ptr addrspace(3) ?)
void global.load.lds(ptr addrspace(1) ?, ptr addrspace(3) !, i32 2, i32 16, i32 3)
void raw.buffer.load.lds(<4 x i32> !, ptr addrspace(3) !, i32 4, i32 ?, i32 !, i32 8, i32 1)
void struct.buffer.load.lds(<4 x i32> !, ptr addrspace(3) !, i32 16, i32 ?, i32 0, i32 0, i32 0, i32 0)
<4 x i32> image.bvh.intersect.ray(i64 ?, float ?, <3 x float> ?, <3 x float> ?, <3 x float> ?, <4 x i32> !)
<4 x float> image.msaa.load.2dmsaa(i32 2, i32 ?, i32 ?, i32 ?, <8 x i32> !, i32 0, i32 0)
{<2 x float>,i32} image.load.2d(i32 5, i32 ?, i32 ?, <8 x i32> !, i32 3, i32 0)
{float,i32} struct.buffer.load.format(<4 x i32> !, i32 ?, i32 ?, i32 0, i32 0)";

pub fn all() -> Vec<String> {
    let mut calls: Vec<String> = OTHERS.lines().map(String::from).collect();
    buffers(&mut calls);
    images(&mut calls);
    samples(&mut calls);
    calls
}

fn buffers(calls: &mut Vec<String>) {
    for (form, index) in [("raw", ""), ("struct", "i32 ?, "), ("struct", "i32 0, ")] {
        let mut access = |name: &str, ty: &str, rest: &str| {
            let (load, store) = (name.replace('*', "load"), name.replace('*', "store"));
            calls.push(format!("{ty} {form}.{load}({BUFFER}, {index}{rest})"));
            calls.push(format!("void {form}.{store}({ty} ?, {BUFFER}, {index}{rest})"));
        };
        for ty in ["i16", "float", "<2 x half>", "i64", "<3 x i32>", TEXEL] {
            access("buffer.*", ty, "i32 ?, i32 !, i32 0");
        }
        for offset in [0, 4095, 70_000] {
            access("buffer.*", "float", &format!("i32 {offset}, i32 12, i32 0"));
        }
        for policy in POLICIES {
            access("buffer.*", "float", &format!("i32 ?, i32 0, i32 {policy}"));
        }
        for ty in ["float", "<3 x float>", "half", "<4 x half>"] {
            access("buffer.*.format", ty, "i32 ?, i32 0, i32 0");
            access("tbuffer.*", ty, "i32 ?, i32 !, i32 78, i32 2");
        }
        let on_integers =
            "swap add sub smin umin smax umax and or xor inc dec cmpswap".split(' ').map(|name| (name, ["i32", "i64"]));
        let on_floats =
            [("fadd", ["float", "<2 x half>"]), ("fmin", ["float", "double"]), ("fmax", ["float", "double"])];
        for (name, types) in on_integers.chain(on_floats) {
            for ty in types {
                let data = format!("{ty} ?, ").repeat(1 + usize::from(name == "cmpswap"));
                calls.push(format!("{ty} {form}.buffer.atomic.{name}({data}{BUFFER}, {index}i32 ?, i32 !, i32 2)"));
            }
        }
    }
}

/// `count` different values. Those of 16 bits are constants, which both compilers pack beforehand.
fn values(ty: &str, count: usize, first: usize) -> String {
    let value = |number: usize| match ty {
        "half" => format!("half 0xH{:04X}, ", 0x4101 + number),
        "i16" => format!("i16 {}, ", 0x4101 + number),
        _ => format!("{ty} ?, "),
    };
    (first..first + count).map(value).collect()
}

fn images(calls: &mut Vec<String>) {
    for (dimension, count, gradients) in DIMENSIONS {
        for (coordinate, texel, dmask) in [("i32", TEXEL, 15), ("i16", "<2 x float>", 10), ("i32", "<4 x half>", 15)] {
            for mip in 0..=gradients.min(1) {
                let (name, address) = (["", ".mip"][mip], values(coordinate, count + mip, 0));
                calls
                    .push(format!("{texel} image.load{name}.{dimension}(i32 {dmask}, {address}{IMAGE}, i32 0, i32 1)"));
                calls.push(format!(
                    "void image.store{name}.{dimension}({texel} ?, i32 {dmask}, {address}{IMAGE}, i32 0, i32 6)"
                ));
            }
        }
        calls.push(format!("{TEXEL} image.getresinfo.{dimension}(i32 15, i32 ?, {IMAGE}, i32 0, i32 0)"));
        for (name, ty, operands) in
            [("add", "i32", 1), ("umax", "i64", 1), ("cmpswap", "i32", 2), ("cmpswap", "i64", 2)]
        {
            let (data, address) = (values(ty, operands, 0), values("i32", count, 0));
            calls.push(format!("{ty} image.atomic.{name}.{dimension}({data}{address}{IMAGE}, i32 0, i32 2)"));
        }
    }
}

fn samples(calls: &mut Vec<String>) {
    let names = "sample sample.lz sample.l sample.c.l.o sample.b.cl sample.c.b.cl.o sample.d sample.c.d.cl.o sample.cd.cl getlod gather4 gather4.c.lz.o gather4.b.cl";
    for name in names.split_whitespace() {
        let count = |words: &[&str]| name.split('.').filter(|word| words.contains(word)).count();
        let is_gather = name.starts_with("gather4");
        for (dimension, coordinates, gradients) in DIMENSIONS {
            if gradients == 0 || is_gather && gradients != 2 {
                continue;
            }
            for (ty, is_unnormalized) in [("float", 0), ("half", 1)] {
                let address = [
                    values("i32", count(&["o"]), 0),
                    values(ty, count(&["b"]), 0),
                    values("float", count(&["c"]), 0),
                    values(ty, count(&["d", "cd"]) * 2 * gradients, 1),
                    values(ty, coordinates + count(&["l", "cl"]), 7),
                ]
                .concat();
                let dmask = if is_gather { 4 } else { 15 };
                calls.push(format!("{TEXEL} image.{name}.{dimension}(i32 {dmask}, {address}{IMAGE}, {BUFFER}, i1 {is_unnormalized}, i32 0, i32 0)"));
            }
        }
    }
}
