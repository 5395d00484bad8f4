//! What the rules need to know about the function being compiled, beyond its instructions.

use cranelift_entity::SecondaryMap;
use wavelc_targets::{Feature, Generation, Modifiers, Reg, Target};

use super::abi::SCRATCH_SYMBOLS;
use super::local::LocalLayout;
use super::needs::Needs;
use crate::ir::{Convention, Declaration, FloatModes, Function, Module, Symbol, Type};
use crate::ir::{Global, GlobalKind, Linkage, Origin, Space, Variable, Visibility};

/// What is settled for the whole module before its functions go their own ways.
pub struct ModuleFacts {
    pub local: LocalLayout,
    pub needs: SecondaryMap<Symbol, Needs>,
    /// Whether some inline assembly takes AGPRs.
    pub names_agprs: bool,
    /// Those of [`SCRATCH_SYMBOLS`], once they are declared.
    pub scratch_symbols: Option<[Symbol; 2]>,
}

impl ModuleFacts {
    pub fn of(module: &Module, functions: &[Function]) -> ModuleFacts {
        let mut constraints =
            module.assembly.values().flat_map(|it| module.names[it.constraints].split(|&byte| byte == b','));
        ModuleFacts {
            names_agprs: constraints.any(|it| it.iter().find(|byte| byte.is_ascii_alphanumeric()) == Some(&b'a')),
            local: LocalLayout::of(module, functions),
            needs: Needs::of_all(module, functions),
            scratch_symbols: None,
        }
    }

    /// Declares the symbols that code outside HSA makes its scratch resource from.
    pub fn declare_scratch_symbols(&mut self, module: &mut Module) {
        self.scratch_symbols = Some(SCRATCH_SYMBOLS.map(|name| {
            let kind = GlobalKind::Variable(Variable {
                ty: Type::I32,
                constant: true,
                externally_initialized: false,
                initializer: None,
                absolute_address: None,
            });
            let (name, linkage, visibility) =
                (module.names.add(name.as_bytes()), Linkage::External, Visibility::Default);
            module.symbols.push(Global {
                name,
                origin: Origin(0),
                linkage,
                visibility,
                dso_local: true,
                space: Space::CONSTANT,
                align: None,
                section: None,
                kind,
            })
        }));
    }
}

pub struct Context<'a> {
    pub module: &'a Module,
    pub symbol: Symbol,
    pub declaration: &'a Declaration,
    pub target: Target,
    pub modes: FloatModes,
    pub optimizes: bool,
    /// The highest work-item id in each dimension.
    pub last_work_item: [u32; 3],
    pub facts: &'a ModuleFacts,
}

impl<'a> Context<'a> {
    pub fn new(
        module: &'a Module,
        symbol: Symbol,
        target: Target,
        optimizes: bool,
        facts: &'a ModuleFacts,
    ) -> Context<'a> {
        let declaration = module.declaration(symbol).expect("a body belongs to a function");
        let most = module.flat_workgroup_size(declaration, target.wave.lanes()).1;
        let last_work_item = declaration.required_group_size.unwrap_or([most; 3]).map(|size| size.clamp(1, 1024) - 1);
        Context {
            module,
            symbol,
            declaration,
            target,
            modes: module.float_modes(declaration),
            optimizes,
            last_work_item,
            facts,
        }
    }

    pub fn is_kernel(&self) -> bool {
        self.declaration.convention == Convention::Kernel
    }

    /// Whether a launch starts here, as opposed to a call.
    pub fn is_entry(&self) -> bool {
        matches!(self.declaration.convention, Convention::Kernel | Convention::ComputeShader | Convention::PixelShader)
    }

    /// The integer type of a lane mask.
    pub fn mask_type(&self) -> Type {
        Type::int(self.target.wave.lanes())
    }

    /// Whether scratch is reached with `scratch_*`, and not through a buffer resource.
    pub fn has_flat_scratch(&self) -> bool {
        self.target.has(Feature::ArchitectedFlatScratch) || self.target.has(Feature::FlatScratch)
    }

    pub fn since(&self, generation: Generation) -> bool {
        self.target.generation() >= generation
    }

    /// Whether denormals of this type may occur and matter.
    pub fn keeps_denormals(&self, ty: Type) -> bool {
        !if ty.element() == Type::F32 { self.modes.denormals_32 } else { self.modes.denormals_16_64 }.are_flushed()
    }
}

/// A variable in scratch.
#[derive(Clone, Copy)]
pub struct FrameObject {
    pub size: u32,
    pub align: u32,
}

/// Where a call's or a return's dwords go.
#[derive(Default)]
pub struct Signature {
    pub arguments: Vec<Reg>,
    pub results: Vec<Reg>,
}

/// How one operand of inline assembly is bound.
#[derive(Clone, Copy)]
pub struct Binding {
    /// None for an immediate.
    pub class: Option<crate::mir::Class>,
    pub fixed: Option<Reg>,
    pub dwords: u8,
    /// An input and an output that share registers; they pair up in order.
    pub tied: bool,
    pub early: bool,
    /// The `n` of its `$n`.
    pub number: u8,
}

#[derive(Default)]
pub struct AssemblyCall {
    pub text: Vec<u8>,
    /// Clobbered registers come last, and have no value.
    pub outputs: Vec<Binding>,
    pub inputs: Vec<Binding>,
    pub side_effects: bool,
}

/// The tables that lowered instructions refer to by index, and what lowering learns about the function.
#[derive(Default)]
pub struct Tables {
    pub modifiers: Vec<Modifiers>,
    pub frame: Vec<FrameObject>,
    pub calls: Vec<Signature>,
    pub assembly: Vec<AssemblyCall>,
    /// The registers of the returned dwords.
    pub results: Vec<Reg>,
    /// The bytes at the bottom of the frame that hold the function's own arguments, and later all that it has placed.
    pub frame_size: u32,
    /// The most bytes of arguments that it passes on the stack.
    pub outgoing_size: u32,
    pub dynamic_stack: bool,
    pub callees: Vec<Symbol>,
    pub calls_indirectly: bool,
    /// How many dwords of a kernel's arguments the launch puts in SGPRs.
    pub preloaded_dwords: u8,
    /// The SGPRs that a shader's arguments take.
    pub shader_sgprs: u16,
    /// A bit for each input of a pixel shader that is given VGPRs.
    pub pixel_inputs: u16,
    /// The last dimension whose work-item id is read.
    pub last_work_item_id: u8,
}
