//! The text of a function's blocks and instructions.

use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashMap;

use super::{SourceNames, constants, spell_name, spell_string, symbol_name, words};
use crate::ir::*;

pub struct Printer<'a> {
    module: &'a Module,
    function: &'a Function,
    /// Lowered code keeps other things in immediates and operands than the source does.
    is_lowered: bool,
    /// Without `%`.
    arguments: Vec<String>,
    values: SecondaryMap<Value, String>,
    blocks: SecondaryMap<Block, String>,
}

/// Hands out names, each once.
#[derive(Default)]
struct Namer {
    /// With the last suffix that was tried.
    taken: FxHashMap<Vec<u8>, u32>,
    next_number: u32,
}

impl Namer {
    fn name(&mut self, wanted: Option<&[u8]>) -> String {
        let Some(wanted) = wanted else {
            self.next_number += 1;
            return (self.next_number - 1).to_string();
        };
        let mut name = wanted.to_vec();
        while self.taken.contains_key(&name) {
            let suffix = self.taken.entry(wanted.to_vec()).and_modify(|suffix| *suffix += 1).or_default();
            name = [wanted, format!(".{suffix}").as_bytes()].concat();
        }
        self.taken.insert(name.clone(), 0);
        spell_name(&name)
    }
}

impl<'a> Printer<'a> {
    pub fn new(module: &'a Module, function: &'a Function, names: &SourceNames, is_lowered: bool) -> Printer<'a> {
        let (arguments, values, blocks) = Default::default();
        let mut printer = Printer { module, function, is_lowered, arguments, values, blocks };
        let mut namer = Namer::default();
        let parameters = module.declaration(function.symbol).map_or(&[][..], |declaration| &declaration.parameters);
        for parameter in parameters {
            printer.arguments.push(namer.name(parameter.name.map(|name| &module.names[name])));
        }
        for (block, data) in function.blocks.iter().filter(|(_, data)| !data.insts.is_empty()) {
            printer.blocks[block] = namer.name(data.origin.and_then(names).as_deref());
            for &value in data.insts.iter().filter(|&&value| function.values[value].ty != Type::VOID) {
                printer.values[value] = namer.name(names(function.values[value].origin).as_deref());
            }
        }
        printer
    }

    pub fn definition(&self) -> String {
        let (module, symbol) = (self.module, self.function.symbol);
        let Some(declaration) = module.declaration(symbol) else { return String::new() };
        let arguments: Vec<_> = self.arguments.iter().map(|name| format!("%{name}")).collect();
        let header = super::header(module, symbol, declaration, Some(&arguments));
        let mut text = format!("define {header}{} {{", super::function_metadata(module, declaration));
        for (block, data) in self.function.blocks.iter().filter(|(_, data)| !data.insts.is_empty()) {
            text += &format!("\n{}:\n", self.blocks[block]);
            for &value in &data.insts {
                let inst = &self.function.values[value];
                let name = if inst.ty == Type::VOID { String::new() } else { format!("%{} = ", self.values[value]) };
                text += &format!("  {name}{}{}\n", self.instruction(block, value), attachments(inst));
            }
        }
        text + "}\n"
    }

    fn spell(&self, ty: Type) -> String {
        self.module.types.spell(ty)
    }

    fn value(&self, value: Value) -> String {
        if value.index() >= self.function.values.len() {
            return "<none>".into();
        }
        let (inst, operands) = (&self.function.values[value], self.function.values.operands(value));
        match inst.op {
            Op::Const => constants::literal(self.module, inst.ty, inst.immediate),
            Op::Undef => if inst.immediate == 0 { "undef" } else { "poison" }.into(),
            Op::Global => symbol_name(self.module, inst.symbol()),
            Op::Aggregate if !inst.ty.is_vector() && !inst.ty.is_composite() => {
                constants::wide_integer(operands.iter().map(|&limb| self.function.values[limb].immediate))
            }
            Op::Aggregate => {
                constants::aggregate(self.module, inst.ty, operands.iter().map(|&member| self.typed(member)))
            }
            Op::Argument => format!("%{}", self.arguments[inst.immediate as usize]),
            _ if !self.values[value].is_empty() => format!("%{}", self.values[value]),
            op if inst.is_constant() && op.mnemonic().is_some() => {
                format!("{} ({})", opcode(inst), self.plain_operands(inst, operands))
            }
            _ => format!("<{value}: {:?} {:#x}>", inst.op, inst.immediate),
        }
    }

    fn typed(&self, value: Value) -> String {
        let ty = (value.index() < self.function.values.len()).then(|| self.spell(self.function.values[value].ty));
        format!("{} {}", ty.unwrap_or_default(), self.value(value))
    }

    fn list(&self, values: &[Value]) -> String {
        values.iter().map(|&value| self.typed(value)).collect::<Vec<_>>().join(", ")
    }

    /// The operands of what can also be a constant expression.
    fn plain_operands(&self, inst: &Inst, operands: &[Value]) -> String {
        let indexed = |count: usize| {
            operands[count..]
                .iter()
                .fold(self.list(&operands[..count]), |text, &index| text + ", " + &self.value(index))
        };
        match inst.op {
            op if op.is_cast() => format!("{} to {}", self.list(operands), self.spell(inst.ty)),
            Op::Gep => format!("{}, {}", self.spell(Type::from_bits(inst.immediate)), self.list(operands)),
            Op::ExtractValue => indexed(1),
            Op::InsertValue => indexed(2),
            op if op <= Op::FCmp && !inst.is_constant() => indexed(1),
            _ => self.list(operands),
        }
    }

    fn instruction(&self, block: Block, value: Value) -> String {
        let (inst, operands) = (&self.function.values[value], self.function.values.operands(value));
        let (opcode, data) = (opcode(inst), &self.function.blocks[block]);
        let labels: Vec<_> = match inst.op.is_terminator() {
            true => data.successors.iter().map(|&target| format!("label %{}", self.blocks[target])).collect(),
            false => Vec::new(),
        };
        match inst.op {
            Op::Phi => {
                // LLVM wants an entry for each edge.
                let entries = data.predecessors.iter().zip(operands).flat_map(|(&from, &value)| {
                    let edges = self.function.blocks[from].successors.iter().filter(move |&&target| target == block);
                    edges.map(move |_| format!("[ {}, %{} ]", self.value(value), self.blocks[from]))
                });
                format!("{opcode} {} {}", self.spell(inst.ty), entries.collect::<Vec<_>>().join(", "))
            }
            Op::Jump => format!("br {}", labels.join(", ")),
            Op::Branch => format!("br {}, {}", self.list(operands), labels.join(", ")),
            Op::Switch => {
                let cases = operands.iter().zip(&labels).map(|(&case, label)| format!("{}, {label}", self.typed(case)));
                let cases: Vec<_> = cases.collect();
                format!(
                    "switch {} [{}\n  ]",
                    cases[0],
                    cases[1..].iter().flat_map(|case| ["\n    ", case]).collect::<String>()
                )
            }
            Op::Return if operands.is_empty() => "ret void".into(),
            Op::Unreachable => opcode,
            Op::Load | Op::Store | Op::AtomicRmw | Op::CmpXchg | Op::Fence => self.access(inst, operands),
            op if self.is_lowered && (op > Op::FCmp || op.mnemonic().is_none()) => {
                format!("{} {} ({})", self.lowered_name(inst), self.spell(inst.ty), self.list(operands))
            }
            Op::Alloca => format!(
                "alloca {}, {}, align {}, addrspace({})",
                self.spell(Type::from_bits(inst.immediate)),
                self.list(operands),
                1_u64 << (inst.immediate >> 32),
                inst.ty.space().0
            ),
            Op::Call => self.call(inst, operands),
            Op::InlineAssembly => {
                let assembly = &self.module.assembly[AssemblyId::from_u32(inst.immediate as u32)];
                let [text, constraints] =
                    [assembly.text, assembly.constraints].map(|name| spell_string(&self.module.names[name]));
                let (effects, group) = (
                    if assembly.side_effects { " sideeffect" } else { "" },
                    super::group(self.module, assembly.attributes),
                );
                format!(
                    "call {} asm{effects} {text}, {constraints}({}){group}",
                    self.spell(inst.ty),
                    self.list(operands)
                )
            }
            op if op.mnemonic().is_some() => format!("{opcode} {}", self.plain_operands(inst, operands)),
            op => match inst.intrinsic().or(Intrinsic::ALL.iter().copied().find(|known| known.info().op == op)) {
                Some(intrinsic) => self.intrinsic(intrinsic, inst, operands),
                None => format!("{} {} ({})", self.lowered_name(inst), self.spell(inst.ty), self.list(operands)),
            },
        }
    }

    fn lowered_name(&self, inst: &Inst) -> String {
        let name = format!("{:?}", inst.op).to_lowercase();
        match inst.op {
            Op::Foreign => {
                format!("{name} {}", spell_string(&self.module.names[Name::from_u32(inst.immediate as u32)]))
            }
            Op::Piece | Op::Frame | Op::Input => format!("{name}.{}", inst.immediate),
            _ if inst.immediate != 0 => format!("{name}.{:#x}", inst.immediate),
            _ => name,
        }
    }

    fn access(&self, inst: &Inst, operands: &[Value]) -> String {
        let access = inst.access();
        let is_atomic = access.ordering != Ordering::NotAtomic;
        let mut text = opcode(inst);
        text += if is_atomic && matches!(inst.op, Op::Load | Op::Store) { " atomic" } else { "" };
        text += if access.flags.contains(AccessFlags::WEAK) { " weak" } else { "" };
        text += if access.flags.contains(AccessFlags::VOLATILE) { " volatile" } else { "" };
        text += &match (inst.op, operands) {
            (Op::Fence, _) => String::new(),
            (Op::Load, _) => format!(" {}, {}", self.spell(inst.ty), self.list(operands)),
            (Op::Store, &[pointer, value]) => format!(" {}", self.list(&[value, pointer])),
            (Op::AtomicRmw, _) => format!(" {} {}", access.rmw.name(), self.list(operands)),
            _ => format!(" {}", self.list(operands)),
        };
        if is_atomic {
            let one_space = if access.flags.contains(AccessFlags::ONE_SPACE) { "-one-as" } else { "" };
            let scope = format!("{}{one_space}", access.scope.name());
            text.extend((!scope.is_empty()).then(|| format!(" syncscope(\"{}\")", scope.trim_start_matches('-'))));
            text.extend([" ", access.ordering.name()]);
        }
        text.extend((inst.op == Op::CmpXchg).then(|| format!(" {}", access.failure_ordering.name())));
        text.extend((inst.op != Op::Fence).then(|| format!(", align {}", access.align())));
        text
    }

    /// The [`Name`] that a constant holds.
    fn metadata_string(&self, value: Value) -> String {
        format!("!{}", spell_string(&self.module.names[Name::from_u32(self.function.values[value].immediate as u32)]))
    }

    fn call(&self, inst: &Inst, operands: &[Value]) -> String {
        let (module, values) = (self.module, &self.function.values);
        let site = &module.call_sites[CallSiteId::from_u32(inst.immediate as u32)];
        let callee = &values[operands[0]];
        let declared = (callee.op == Op::Global).then(|| module.declaration(callee.symbol())).flatten();
        let declared = declared.map_or(&site.parameters, |declaration| &declaration.parameters);
        let arguments = operands[1..].iter().enumerate().map(|(index, &argument)| {
            if site.parameters.get(index).is_some_and(|stated| self.spell(stated.ty) == "metadata") {
                return format!("metadata {}", self.metadata_string(argument));
            }
            let attributes = site.parameters.get(index).map(|parameter| super::parameter_attributes(module, parameter));
            format!("{}{} {}", self.spell(values[argument].ty), attributes.unwrap_or_default(), self.value(argument))
        });
        let fixed = || declared.iter().map(|parameter| self.spell(parameter.ty) + ", ").collect::<String>();
        format!(
            "{}{} {}{}{} {}({}){}",
            if site.must_tail { "musttail " } else { "" },
            opcode(inst),
            super::convention(module, site.convention),
            super::result(module, &site.result),
            if site.variadic { format!(" ({}...)", fixed()) } else { String::new() },
            self.value(operands[0]),
            arguments.collect::<Vec<_>>().join(", "),
            super::group(module, site.attributes),
        )
    }

    fn intrinsic(&self, intrinsic: Intrinsic, inst: &Inst, operands: &[Value]) -> String {
        let (info, values) = (intrinsic.info(), &self.function.values);
        let call = if inst.op == Op::Intrinsic {
            IntrinsicCall::from_bits(inst.immediate)
        } else {
            IntrinsicCall::new(intrinsic)
        };
        let name = match call.callee.expand().filter(|_| info.name.ends_with('.') || info.signature == "?") {
            Some(callee) => symbol_name(self.module, callee),
            None => {
                let results = match self.module.types.shape(inst.ty) {
                    Some(Shape::Struct { fields, .. }) if info.signature.starts_with('{') => fields.clone(),
                    _ => vec![inst.ty],
                };
                let types = results.into_iter().chain(operands.iter().map(|&operand| values[operand].ty));
                let patterns = info.signature.split(['{', '}', '(', ')', ',']).filter(|pattern| !pattern.is_empty());
                let (mut name, mut seen) = (format!("@llvm.{}", info.name), String::new());
                for (pattern, ty) in patterns.zip(types) {
                    if pattern.starts_with(char::is_uppercase) && !seen.contains(pattern) {
                        seen += pattern;
                        name.extend(suffix(ty));
                    }
                }
                name
            }
        };
        let arguments = operands.iter().enumerate().map(|(index, &argument)| match call.align_log2.get(index) {
            _ if info.signature.ends_with("(m)") => format!("metadata !{{{}}}", self.metadata_string(argument)),
            Some(&log2 @ 1..) => {
                format!("{} align {} {}", self.spell(values[argument].ty), 1_u64 << log2, self.value(argument))
            }
            _ => self.typed(argument),
        });
        let flags = if inst.ty.is_float() { flags(inst) } else { String::new() };
        format!("call{flags} {} {name}({})", self.spell(inst.ty), arguments.collect::<Vec<_>>().join(", "))
    }
}

/// A type in the name of an intrinsic. LLVM works out those of composites by itself.
fn suffix(ty: Type) -> Option<String> {
    let length = if ty.is_vector() { format!("v{}", ty.length()) } else { String::new() };
    Some(match ty.kind() {
        TypeKind::Void | TypeKind::Composite => return None,
        TypeKind::Int => format!(".{length}i{}", ty.element_bits()),
        TypeKind::Bfloat => format!(".{length}bf16"),
        TypeKind::Pointer => format!(".{length}p{}", ty.space().0),
        _ => format!(".{length}f{}", ty.element_bits()),
    })
}

/// Those of an instruction's flags that LLVM allows on its operation.
fn flags(inst: &Inst) -> String {
    let only = |allowed: Flags, names| words((inst.flags & allowed).bits() >> allowed.bits().trailing_zeros(), names);
    match inst.op {
        Op::Gep if inst.flags.contains(Flags::INBOUNDS) => " inbounds".to_owned() + &only(Flags::NUW, "nuw"),
        Op::Gep => only(Flags::NUW | Flags::NSW, "nuw nusw"),
        Op::Add | Op::Sub | Op::Mul | Op::Shl | Op::Trunc => only(Flags::NUW | Flags::NSW, "nuw nsw"),
        Op::UDiv | Op::SDiv | Op::LShr | Op::AShr => only(Flags::EXACT, "exact"),
        Op::Or => only(Flags::DISJOINT, "disjoint"),
        Op::ZExt | Op::UiToFp => only(Flags::NON_NEGATIVE, "nneg"),
        Op::ICmp => only(Flags::NON_NEGATIVE, "samesign"),
        op if op == Op::Freeze || (Op::SiToFp..=Op::Fence).contains(&op) => String::new(),
        _ if inst.ty.is_float() || inst.op == Op::FCmp => {
            words(inst.flags.bits() / Flags::NO_NANS.bits(), "nnan ninf nsz arcp contract afn reassoc")
        }
        _ => String::new(),
    }
}

/// The mnemonic, the flags and the predicate.
fn opcode(inst: &Inst) -> String {
    let text = inst.op.mnemonic().unwrap_or_default().to_owned() + &flags(inst);
    if matches!(inst.op, Op::ICmp | Op::FCmp) { format!("{text} {}", inst.predicate().name(inst.op)) } else { text }
}

fn attachments(inst: &Inst) -> String {
    if inst.flags.contains(Flags::ULP_1) && inst.ty.is_float() {
        return format!(", !fpmath !{{float {}}}", if inst.flags.contains(Flags::ULP_2_5) { "2.5" } else { "1.0" });
    }
    if !(Op::Load..=Op::Fence).contains(&inst.op) {
        return String::new();
    }
    let flags = inst.access().flags;
    let attachment = |flag| match flag {
        AccessFlags::NONTEMPORAL => ", !nontemporal !{i32 1}",
        AccessFlags::INVARIANT => ", !invariant.load !{}",
        AccessFlags::UNCLOBBERED => ", !amdgpu.noclobber !{}",
        AccessFlags::NO_FINE_GRAINED => ", !amdgpu.no.fine.grained.memory !{}",
        AccessFlags::NO_REMOTE => ", !amdgpu.no.remote.memory !{}",
        AccessFlags::IGNORE_DENORMAL_MODE => ", !amdgpu.ignore.denormal.mode !{}",
        AccessFlags::NOT_PRIVATE => ", !noalias.addrspace !{i32 5, i32 6}",
        _ if flags.contains(AccessFlags::FENCE_LOCAL | AccessFlags::FENCE_GLOBAL) => "",
        AccessFlags::FENCE_LOCAL => ", !mmra !{!\"amdgpu-synchronize-as\", !\"local\"}",
        AccessFlags::FENCE_GLOBAL => ", !mmra !{!\"amdgpu-synchronize-as\", !\"global\"}",
        _ => "",
    };
    flags.iter().map(attachment).collect()
}
