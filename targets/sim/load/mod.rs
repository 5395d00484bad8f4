//! Reads a code object: its processor, its loaded image and its kernels.

mod descriptor;
mod image;
mod metadata;

use object::read::elf::{ElfFile64, FileHeader, SectionHeader};
use object::{LittleEndian, elf};
use wavelc_targets::{Os, Processor, Setting, Target};

pub(crate) use descriptor::{Descriptor, UserInput};
pub(crate) use image::Image;
pub use metadata::{Parameter, ParameterKind};

use crate::error::{Error, ErrorKind};

type Elf<'file> = ElfFile64<'file, LittleEndian>;

/// The ABI versions in the ELF header of code object versions 4 to 6.
const ABI_VERSIONS: std::ops::RangeInclusive<u8> = 2..=4;
const OS_ABI_HSA: u8 = 64;
const NOTE_METADATA: u32 = 32;

/// A loaded code object. It does not change when its kernels run.
pub struct Program {
    pub(crate) target: Target,
    pub(crate) image: Image,
    kernels: Vec<Kernel>,
}

pub struct Kernel {
    pub name: String,
    /// In order, hidden ones included. `None` if the object has no metadata for the kernel.
    pub parameters: Option<Vec<Parameter>>,
    pub max_workgroup_size: Option<u32>,
    pub required_block: Option<[u32; 3]>,
    pub(crate) descriptor: Descriptor,
}

impl Program {
    /// Loads a relocatable or linked code object of version 4, 5 or 6.
    pub fn load(bytes: &[u8]) -> Result<Program, Error> {
        let file = Elf::parse(bytes)?;
        let target = read_target(&file)?;
        let image = Image::load(&file)?;
        let mut kernels = Vec::new();
        for symbol in &image.symbols {
            if let Some(name) = symbol.name.strip_suffix(".kd") {
                let descriptor = Descriptor::read(&image, symbol.address, &target)
                    .ok_or_else(|| Error::object(format_args!("the descriptor of kernel {name:?} is cut short")))?;
                let name = name.to_owned();
                kernels.push(Kernel {
                    name,
                    parameters: None,
                    max_workgroup_size: None,
                    required_block: None,
                    descriptor,
                });
            }
        }
        for section in file.elf_section_table().iter() {
            let Some(mut notes) = section.notes(LittleEndian, bytes)? else { continue };
            while let Some(note) = notes.next()? {
                if note.name() == b"AMDGPU" && note.n_type(LittleEndian).0 == NOTE_METADATA {
                    metadata::describe(&mut kernels, note.desc())?;
                }
            }
        }
        Ok(Program { target, image, kernels })
    }

    pub fn processor(&self) -> &'static Processor {
        self.target.processor
    }

    pub fn kernels(&self) -> &[Kernel] {
        &self.kernels
    }

    /// The kernel of this name, or with no name the only one.
    pub fn kernel(&self, name: Option<&str>) -> Result<&Kernel, Error> {
        let found = match (name, self.kernels.as_slice()) {
            (_, []) => return Err(Error::launch("the code object has no kernel")),
            (None, [only]) => Some(only),
            (None, _) => None,
            (Some(name), kernels) => kernels.iter().find(|kernel| kernel.name == name),
        };
        found.ok_or_else(|| {
            let names: Vec<_> = self.kernels.iter().map(|kernel| &kernel.name).collect();
            Error::launch(match name {
                Some(name) => format!("there is no kernel {name:?}; the kernels are {names:?}"),
                None => format!("there are several kernels, so name one of {names:?}"),
            })
        })
    }
}

fn read_target(file: &Elf) -> Result<Target, Error> {
    let header = file.elf_header();
    let refuse = |message: String| Err(Error::new(ErrorKind::Unsupported, message));
    if header.e_machine(LittleEndian) != elf::EM_AMDGPU {
        return Err(Error::object("this ELF file is not for an AMD GPU"));
    } else if header.e_ident.os_abi.0 != OS_ABI_HSA {
        return refuse("the code object has no kernel descriptors; compile it for `amdgcn-amd-amdhsa`".into());
    } else if !ABI_VERSIONS.contains(&header.e_ident.abi_version) {
        let version = u32::from(header.e_ident.abi_version) + 2;
        return refuse(format!("code object version {version} is not supported; versions 4 to 6 are"));
    }
    let flags = header.e_flags(LittleEndian).0;
    let Some(processor) = Processor::with_elf_machine(flags as u8) else {
        return refuse(format!("processor {:#x} is none of gfx9, gfx10 and gfx11", flags as u8));
    };
    let setting = |at: u32| [Setting::Unsupported, Setting::Any, Setting::Off, Setting::On][(flags >> at & 3) as usize];
    Ok(Target { xnack: setting(8), sramecc: setting(10), ..Target::new(processor, Os::Hsa) })
}
