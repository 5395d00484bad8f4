//! Arguments, results and calls, in llc's conventions.

use cranelift_entity::EntityRef;
use smallvec::smallvec;
use wavelc_targets::{Feature, Reg};

use super::Lowerer;
use super::layout::Elements;
use super::memory::Source;
use super::pointers::{constant_access, frame_address};
use crate::diagnostic::Result;
use crate::ir::{Access, CallSiteId, Convention, Inst, Op, Parameter, ParameterFlags, Space, Type, Value};
use crate::rules::abi::{self, Assigner, Input, Place};
use crate::rules::kernarg::{KernargLayout, KernelArgument};
use crate::rules::needs::Needs;
use crate::rules::{Build, Parts, Signature, tuple};

const RESULT_REGISTERS: usize = 32;
/// The work-item ids of a packed register have this many bits each.
const ID_BITS: u64 = 10;

/// The registers that one element takes. Only 16-bit elements share them.
fn registers(leaf: Type) -> u32 {
    if leaf.element_bits() == 16 { leaf.dwords() } else { leaf.length() * leaf.element_bits().div_ceil(32) }
}

/// An argument has the attributes of the callee's parameter as well as those at the call.
fn as_passed(written: &Parameter, declared: Option<&Parameter>) -> Parameter {
    declared.filter(|declared| declared.ty == written.ty).map_or(*written, |declared| Parameter {
        flags: written.flags | declared.flags,
        align: declared.align.or(written.align),
        pointee: declared.pointee.or(written.pointee),
        ..*written
    })
}

fn stack_access(align: u64) -> Access {
    Access::new(Space::PRIVATE, align)
}

impl Lowerer<'_> {
    /// For each register that a value of `ty` takes, whether it holds floats.
    fn register_kinds(&self, ty: Type) -> Vec<bool> {
        self.leaves(ty)
            .into_iter()
            .flat_map(|(leaf, _)| std::iter::repeat_n(leaf.is_float(), registers(leaf) as usize))
            .collect()
    }

    fn flatten(&mut self, parameter: &Parameter, mut parts: &[Value]) -> Parts {
        let mut dwords = Parts::new();
        for (leaf, _) in self.leaves(parameter.ty) {
            let ((own, rest), width) = (parts.split_at(self.containers(leaf).len()), leaf.element_bits());
            parts = rest;
            if width == 16 && leaf.is_vector() {
                dwords.extend_from_slice(own);
                continue;
            }
            for element in self.split(leaf, own) {
                let extends =
                    width == 1 || parameter.flags.intersects(ParameterFlags::ZERO_EXTEND | ParameterFlags::SIGN_EXTEND);
                let element = if extends {
                    self.extended(&element, width, parameter.flags.contains(ParameterFlags::SIGN_EXTEND))
                } else {
                    element
                };
                dwords
                    .extend(element.into_iter().flat_map(|part| self.b.pieces(part)).take(width.div_ceil(32) as usize));
            }
        }
        dwords
    }

    fn unflatten(&mut self, ty: Type, mut dwords: &[Value]) -> Parts {
        let mut parts = Parts::new();
        for (leaf, _) in self.leaves(ty) {
            let ((own, rest), width) = (dwords.split_at(registers(leaf) as usize), leaf.element_bits());
            dwords = rest;
            if width == 16 {
                parts.extend_from_slice(own);
            } else {
                let elements: Elements = own
                    .chunks(width.div_ceil(32) as usize)
                    .map(|element| self.integer_of_dwords(width, element))
                    .collect();
                parts.extend(self.assemble(leaf, &elements));
            }
        }
        parts
    }

    pub(super) fn arguments(&mut self) -> Result<()> {
        let (context, declaration) = (self.context, self.context.declaration);
        match declaration.convention {
            Convention::Other(name) => {
                return self
                    .unsupported(format!("the calling convention `{}`", self.module.names[name].escape_ascii()));
            }
            Convention::Graphics => {
                return self.unsupported("the calling convention `amdgpu_gfx`, which is for graphics,");
            }
            Convention::ComputeShader | Convention::PixelShader if context.target.os == wavelc_targets::Os::Hsa => {
                return self
                    .unsupported::<()>("a shader under HSA")
                    .map_err(|error| error.help("make it an `amdgpu_kernel`, or pass `-mtriple=amdgcn`"));
            }
            _ if declaration.variadic => return self.unsupported("a function with a variable number of arguments"),
            _ => declaration
                .parameters
                .iter()
                .chain([&declaration.result])
                .try_for_each(|parameter| self.check_type(parameter.ty))?,
        }
        let needs = context.facts.needs[context.symbol].inputs();
        let read =
            needs.filter_map(|input| if let Input::WorkItem(dimension) = input { Some(dimension) } else { None });
        self.b.tables.last_work_item_id =
            read.filter(|&dimension| context.last_work_item[usize::from(dimension)] > 0).max().unwrap_or(0);
        let mut is_used = vec![false; declaration.parameters.len()];
        for operand in self.source.insts().flat_map(|inst| self.source.values.operands(inst)) {
            if let Some(used) = is_used.get_mut(operand.index()) {
                *used = true;
            }
        }
        if context.is_kernel() { self.kernel_arguments(&is_used) } else { self.register_arguments(&is_used) }
    }

    fn kernel_arguments(&mut self, is_used: &[bool]) -> Result<()> {
        const SEGMENT_ALIGN: u64 = 16;
        let layout = KernargLayout::of(self.module, self.context.declaration, &self.context.target);
        let segment = self.b.input(Input::KernargPointer);
        let arguments = self.context.declaration.parameters.iter().zip(&layout.arguments);
        let room = 4 * abi::preload_room(self.context);
        let can_be_preloaded = |&(parameter, place): &(&Parameter, &KernelArgument)| {
            parameter.flags & (ParameterFlags::IN_REG | ParameterFlags::BY_REFERENCE) == ParameterFlags::IN_REG
                && place.offset + place.size <= room
        };
        let preloaded = arguments.clone().take_while(can_be_preloaded).count();
        for (index, (parameter, place)) in arguments.enumerate().filter(|(index, _)| is_used[*index]) {
            let parts = if index < preloaded {
                self.preloaded(parameter.ty, place.offset)
            } else if parameter.flags.contains(ParameterFlags::BY_REFERENCE) {
                let address = self.b.add_bits(segment, place.offset);
                self.cast_space(&[address], Space::CONSTANT, parameter.ty.space(), true)?
            } else {
                self.load(parameter.ty, segment, place.offset, constant_access(SEGMENT_ALIGN).at_offset(place.offset))?
            };
            self.bind(Value::new(index), &parts);
        }
        Ok(())
    }

    /// The argument at `offset` in the kernarg segment, from the SGPRs that the launch has filled.
    fn preloaded(&mut self, ty: Type, offset: u64) -> Parts {
        let mut parts = Parts::new();
        for (leaf, inner) in self.leaves(ty) {
            let (start, bytes) = (offset + inner, u64::from(leaf.bits().div_ceil(8)));
            let end = (start + bytes).div_ceil(4) as u8;
            self.b.tables.preloaded_dwords = self.b.tables.preloaded_dwords.max(end);
            let whole: Parts = ((start / 4) as u8..end).map(|dword| self.b.input(Input::Preloaded(dword))).collect();
            let dwords = self.bytes_within(&whole, start % 4, bytes);
            parts.extend(self.parts_of_image(leaf, &dwords));
        }
        parts
    }

    fn register_arguments(&mut self, is_used: &[bool]) -> Result<()> {
        /// A pixel shader's first vector arguments are inputs that the hardware leaves out unless they are read. If none
        /// of the first seven is, it still fills two registers.
        const OPTIONAL_INPUTS: usize = 16;
        const BARYCENTRICS: usize = 7;
        let (declaration, convention) = (self.context.declaration, self.context.declaration.convention);
        let mut assigner = Assigner::arguments(self.context, convention);
        let in_vgprs = || {
            (0..is_used.len()).filter(|&index| !declaration.parameters[index].flags.contains(ParameterFlags::IN_REG))
        };
        let is_pixel = convention == Convention::PixelShader;
        let skipped: Vec<usize> =
            in_vgprs().take(OPTIONAL_INPUTS).filter(|&index| is_pixel && !is_used[index]).collect();
        self.b.tables.pixel_inputs = in_vgprs()
            .take(OPTIONAL_INPUTS)
            .enumerate()
            .map(|(bit, index)| u16::from(is_pixel && is_used[index]) << bit)
            .sum();
        if is_pixel && !in_vgprs().take(BARYCENTRICS).any(|index| is_used[index]) {
            self.b.tables.pixel_inputs |= 1;
            (0..2).for_each(|_| _ = assigner.next(false, convention));
        }
        if convention == Convention::C && self.register_kinds(declaration.result.ty).len() > RESULT_REGISTERS {
            self.result_pointer = Some(self.receive(assigner.next(false, convention))?);
        }
        for (index, parameter) in
            declaration.parameters.iter().enumerate().filter(|(index, _)| !skipped.contains(index))
        {
            if let Some((size, align)) = self.passed_by_value(parameter) {
                let address = frame_address(&mut self.b, assigner.reserve(size, align));
                let pointer = self.stack_pointer_in(parameter.ty.space(), address)?;
                self.bind(Value::new(index), &pointer);
                continue;
            }
            let mut dwords = Parts::new();
            for _ in self.register_kinds(parameter.ty) {
                let place = assigner.next(parameter.flags.contains(ParameterFlags::IN_REG), convention);
                match place {
                    Place::Register(reg) if reg.is_scalar() && convention != Convention::C => {
                        self.b.tables.shader_sgprs = reg.number() + 1
                    }
                    Place::Stack(_) if convention != Convention::C => {
                        return self.unsupported("a shader with this many arguments");
                    }
                    _ => {}
                }
                dwords.push(self.receive(place)?);
            }
            let parts = self.unflatten(parameter.ty, &dwords);
            self.bind(Value::new(index), &parts);
        }
        self.b.tables.frame_size = assigner.stack;
        Ok(())
    }

    /// The size and alignment of a `byval` argument.
    fn passed_by_value(&self, parameter: &Parameter) -> Option<(u32, u32)> {
        let pointee = parameter.pointee.filter(|_| parameter.flags.contains(ParameterFlags::BY_VALUE))?;
        let types = &self.module.types;
        Some((
            types.size(pointee).next_multiple_of(4).min(u32::MAX.into()) as u32,
            parameter.align.unwrap_or(types.align(pointee) as u32),
        ))
    }

    fn receive(&mut self, place: Place) -> Result<Value> {
        match place {
            Place::Register(reg) => Ok(self.b.input(Input::Register(reg))),
            Place::Stack(offset) => {
                let address = frame_address(&mut self.b, offset);
                Ok(self.load(Type::I32, address, 0, stack_access(4))?[0])
            }
        }
    }

    pub(super) fn leave(&mut self, result: Option<Value>) -> Result<()> {
        let declaration = self.context.declaration;
        let parts = result.map(|result| self.parts(result)).transpose()?.unwrap_or_default();
        let mut dwords = Parts::new();
        match (result, self.result_pointer) {
            (None, _) => {}
            (Some(result), Some(pointer)) => self.store(self.ty(result), &parts, pointer, 0, stack_access(4))?,
            (Some(_), None) => {
                dwords = self.flatten(&declaration.result, &parts);
                self.b.tables.results = self.result_registers(declaration.convention, declaration.result.ty)?;
            }
        }
        self.b.terminate(Inst::new(Op::Return, Type::VOID), &dwords);
        Ok(())
    }

    /// A shader returns integers in SGPRs and floats in VGPRs.
    fn result_registers(&self, convention: Convention, ty: Type) -> Result<Vec<Reg>> {
        let mut assigner = Assigner::results(convention);
        let place = |is_float: bool| match assigner.next(!is_float, convention) {
            Place::Register(reg) => Ok(reg),
            Place::Stack(_) => self.unsupported("a shader with this many results"),
        };
        self.register_kinds(ty).into_iter().map(place).collect()
    }

    /// The value of one of the launch's inputs, wherever this function has it.
    pub(super) fn launch_input(&mut self, input: Input) -> Result<Value> {
        let context = self.context;
        if context.is_entry() && !context.is_kernel() {
            return self.unsupported("reading a kernel's inputs in a shader");
        }
        Ok(match input {
            Input::WorkItem(dimension) => {
                let most = context.last_work_item[usize::from(dimension)];
                let is_alone = !context.target.has(Feature::PackedWorkItemIds) || self.b.tables.last_work_item_id == 0;
                if most == 0 {
                    self.b.dword(0)
                } else if context.is_kernel() && is_alone {
                    self.b.input(input)
                } else {
                    let packed = self.b.input(Input::PackedWorkItems);
                    let shifted = self.b.lshr_by(packed, ID_BITS * u64::from(dimension));
                    let id = self.b.and_bits(shifted, (1 << ID_BITS) - 1);
                    self.b.learn(id, crate::rules::Known::at_most(most.into()));
                    id
                }
            }
            Input::ImplicitArguments if context.is_kernel() => {
                let segment = self.b.input(Input::KernargPointer);
                self.b.add_bits(
                    segment,
                    KernargLayout::of(self.module, context.declaration, &context.target).implicit_offset,
                )
            }
            Input::KernargPointer if !context.is_kernel() => self.b.constant(Type::I64, 0),
            Input::DispatchPointer | Input::QueuePointer
                if context.target.os != wavelc_targets::Os::Hsa && context.is_kernel() =>
            {
                return self.unsupported("reading the dispatch packet or the queue outside HSA");
            }
            _ => self.b.input(input),
        })
    }

    /// Adds the launch's inputs that a callee needs to its arguments.
    fn pass_inputs(&mut self, needs: Needs, signature: &mut Signature, dwords: &mut Parts) -> Result<()> {
        let mut ids = None;
        for input in needs.inputs() {
            // What this function was not given, the callee cannot be meant to read.
            let Ok(value) = self.launch_input(input) else { continue };
            if let Input::WorkItem(dimension) = input {
                let shifted = self.b.shl_by(value, ID_BITS * u64::from(dimension));
                ids = Some(ids.map_or(shifted, |ids| self.b.or(ids, shifted)));
                continue;
            }
            for (dword, piece) in (0..).zip(self.b.pieces(value)) {
                signature.arguments.push(input.register_in_callee().plus(dword));
                dwords.push(piece);
            }
        }
        let is_packed = !self.context.is_entry()
            || self.context.target.has(Feature::PackedWorkItemIds) && self.b.tables.last_work_item_id > 0;
        if let Some(ids) = ids {
            signature.arguments.push(Input::PackedWorkItems.register_in_callee());
            dwords.push(if is_packed { self.b.input(Input::PackedWorkItems) } else { ids });
        }
        Ok(())
    }

    pub(super) fn call(&mut self, inst: &Inst, operands: &[Value]) -> Result<Parts> {
        let site = &self.module.call_sites[CallSiteId::from_u32(inst.immediate as u32)];
        let callee = Some(&self.source.values[operands[0]])
            .filter(|callee| callee.op == Op::Global)
            .map(|callee| self.module.aliasee(callee.symbol()));
        let callee = callee.filter(|&callee| self.module.declaration(callee).is_some());
        if let Some(name) = callee.map(|callee| self.module.name(callee)).filter(|name| name.starts_with(b"llvm.")) {
            return Err(self.unknown_intrinsic(name));
        }
        let convention = callee
            .and_then(|callee| self.module.declaration(callee))
            .map_or(site.convention, |declaration| declaration.convention);
        match convention {
            Convention::C if site.variadic => return self.unsupported("a call with a variable number of arguments"),
            Convention::C if site.must_tail => return self.unsupported("`musttail`"),
            Convention::C => {}
            _ => return self.unsupported("a call to a kernel, a shader or a function of another convention"),
        }
        if self.ty(operands[0]).bits() != 64 {
            return self
                .unsupported(format!("a call through a pointer in address space {}", self.ty(operands[0]).space().0));
        }
        if callee.is_none() && self.uniformity.is_divergent(operands[0]) {
            return self.unsupported("a call through a pointer that may differ between lanes");
        }

        let (mut signature, mut dwords): (Signature, Parts) = (Signature::default(), smallvec![self.one(operands[0])?]);
        let mut assigner = Assigner::arguments(self.context, convention);
        let mut pass = |lowerer: &mut Self, assigner: &mut Assigner, scalar: bool, dword: Value| match assigner
            .next(scalar, convention)
        {
            Place::Register(reg) => {
                signature.arguments.push(reg);
                dwords.push(dword);
                Ok(())
            }
            Place::Stack(offset) => {
                let top = lowerer.stack_top();
                lowerer.store(Type::I32, &[dword], top, offset.into(), stack_access(4))
            }
        };
        let returns_in_memory = self.register_kinds(inst.ty).len() > RESULT_REGISTERS;
        let result_pointer =
            returns_in_memory.then(|| self.frame_object(self.module.types.size(inst.ty), 16)).transpose()?;
        result_pointer.into_iter().try_for_each(|pointer| pass(self, &mut assigner, false, pointer))?;
        let declared = callee.and_then(|callee| self.module.declaration(callee)).map_or(&[][..], |it| &it.parameters);
        for (index, (written, &argument)) in site.parameters.iter().zip(&operands[1..]).enumerate() {
            let parameter = &as_passed(written, declared.get(index));
            let parts = self.parts(argument)?;
            if let Some((size, align)) = self.passed_by_value(parameter) {
                let (top, offset) = (self.stack_top(), assigner.reserve(size, align));
                let (place, exact) = (
                    self.b.add_bits(top, offset.into()),
                    parameter.pointee.map_or(0, |pointee| self.module.types.size(pointee)),
                );
                self.check_type(parameter.pointee.unwrap_or(Type::VOID))?;
                self.transfer(
                    exact,
                    64,
                    (place, stack_access(4)),
                    Source::Memory(parts[0], Access::new(parameter.ty.space(), align.into())),
                )?;
                continue;
            }
            for dword in self.flatten(parameter, &parts) {
                pass(self, &mut assigner, parameter.flags.contains(ParameterFlags::IN_REG), dword)?;
            }
        }
        self.pass_inputs(
            callee.map_or(Needs::ALL, |callee| self.context.facts.needs[callee]),
            &mut signature,
            &mut dwords,
        )?;
        signature.results = if returns_in_memory { Vec::new() } else { self.result_registers(convention, inst.ty)? };

        let (ty, tables) = (tuple(signature.results.len()), &mut self.b.tables);
        tables.outgoing_size = tables.outgoing_size.max(assigner.stack);
        tables.calls_indirectly |= callee.is_none();
        tables.callees.extend(callee.filter(|callee| !tables.callees.contains(callee)));
        tables.calls.push(signature);
        let call = Inst::new(Op::Call, ty).with_immediate(tables.calls.len() as u64 - 1);
        let result = self.b.build(call, &dwords);
        match result_pointer {
            Some(pointer) => self.load(inst.ty, pointer, 0, stack_access(4)),
            None => {
                let dwords = self.b.pieces(result);
                Ok(self.unflatten(inst.ty, &dwords))
            }
        }
    }
}
