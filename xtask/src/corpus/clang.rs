//! The producers that clang compiles: OpenCL from darktable, hashcat and ROCm's device libraries, and rocPRIM's HIP.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::{Packages, recipe_file};
use crate::system::{files, output};

/// MD5, SHA-1, SHA-256, DES crypt, SHA-512 and bcrypt.
const HASHCAT_KERNELS: [&str; 6] = [
    "m00000_a3-optimized",
    "m00100_a0-pure",
    "m01400_a3-optimized",
    "m01500_a3-pure",
    "m01700_a3-optimized",
    "m03200-pure",
];
/// What hashcat's host program would define for a brute-force attack on an AMD GPU.
const HASHCAT_MACROS: &str = "KERNEL_STATIC XM2S(x)=#x M2S(x)=XM2S(x) VENDOR_ID=1 DEVICE_TYPE=4 CUDA_ARCH=0 \
    LOCAL_MEM_TYPE=1 FIXED_LOCAL_SIZE=8 VECT_SIZE=1 HAS_VADD3=1 HAS_VBFE=1 HAS_VPERM=1 ATTACK_MODE=3 ATTACK_KERN=3 \
    ATTACK_EXEC=11 KERN_TYPE=0 DGST_ELEM=4 DGST_R0=0 DGST_R1=3 DGST_R2=2 DGST_R3=1 DESCRYPT_SALT=0";

fn clang(packages: &Packages) -> Result<Command> {
    let mut command = Command::new("clang-22");
    command.args(["-S", "-emit-llvm", "-w"]);
    command.arg(format!("--rocm-device-lib-path={}", packages.device_libraries()?.display()));
    Ok(command)
}

fn opencl(packages: &Packages, processor: &str, source: &Path, flags: &[String], folder: &Path) -> Result<()> {
    let module = folder.join(source.file_name().unwrap_or_default()).with_extension("ll");
    let mut command = clang(packages)?;
    command.args(["-O2", "--target=amdgcn-amd-amdhsa", &format!("-mcpu={processor}")]).args(flags);
    output(command.arg(source).arg("-o").arg(&module))?;

    // clang leaves a second copy of each kernel, as a function. Only what the kernels reach is kept.
    let text = fs::read_to_string(&module)?;
    let kernels = text.lines().filter(|line| line.starts_with("define") && line.contains(" amdgpu_kernel "));
    let names: Vec<_> = kernels.filter_map(|line| line.split(['@', '(']).nth(1)).collect();
    let mut opt = Command::new("opt-22");
    opt.args(["-S", "-passes=internalize,globaldce", &format!("-internalize-public-api-list={}", names.join(","))]);
    let kept = output(opt.stdin(fs::File::open(&module)?))?;
    Ok(fs::write(module, kept)?)
}

pub fn darktable(packages: &Packages, processor: &str, folder: &Path) -> Result<()> {
    let kernels = packages.debian(&["darktable"])?.join("share/darktable/kernels");
    let flags = ["-cl-std=CL1.2", "-cl-fast-relaxed-math", "-DAMD=1"].map(String::from);
    files(&kernels, "cl")?.iter().try_for_each(|source| opencl(packages, processor, source, &flags, folder))
}

pub fn hashcat(packages: &Packages, processor: &str, folder: &Path) -> Result<()> {
    let kernels = packages.debian(&["hashcat-data"])?.join("share/hashcat/OpenCL");
    let mut flags = vec!["-cl-std=CL1.2".into(), format!("-DINCLUDE_PATH={}", kernels.display())];
    flags.extend(HASHCAT_MACROS.split(' ').map(|definition| format!("-D{definition}")));
    let compile = |name| opencl(packages, processor, &kernels.join(format!("{name}.cl")), &flags, folder);
    HASHCAT_KERNELS.into_iter().try_for_each(compile)
}

pub fn ockl(packages: &Packages, processor: &str, folder: &Path) -> Result<()> {
    opencl(packages, processor, &recipe_file("ockl.cl"), &["-cl-std=CL2.0".into()], folder)
}

pub fn rocprim(packages: &Packages, processor: &str, folder: &Path) -> Result<()> {
    let root = packages.debian(&["librocprim-dev", "libamdhip64-dev"])?;
    for part in ["block", "device"] {
        let mut command = clang(packages)?;
        command.args(["-O3", "-std=c++17", "--cuda-device-only", &format!("--offload-arch={processor}")]);
        command.args([&format!("--rocm-path={}", root.display()), "--hip-version=5.2.21153"]);
        command.arg("-include").arg(recipe_file("old_hip.h")).arg(recipe_file(part).with_extension("hip"));
        output(command.arg("-o").arg(folder.join(part).with_extension("ll")))?;
    }
    Ok(())
}
