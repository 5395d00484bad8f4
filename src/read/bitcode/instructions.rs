//! Instructions. Each is listed from its record, and gives the type of its result.

use llvm_bitcode::schema::blocks::FunctionCode as Code;
use wavelc_isel::diagnostic::{Diagnostic, Result};
use wavelc_isel::ir::{Ordering, Origin};

use super::attributes::{FIRST_PARAMETER, RESULT};
use super::stream::{Record, bytes, signed};
use super::types::{Form, Table, TypeId};
use super::{Lister, Words, damaged, entry, unknown};

// Flags, from the lowest bit up.
const FAST_MATH: &[&str] = &["fast ", "nnan ", "ninf ", "nsz ", "arcp ", "contract ", "afn ", "reassoc "];
const WRAP: &[&str] = &["nuw ", "nsw "];

// Words, by their codes.
const FLOAT_PREDICATES: &Words = &Words::new("false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true ");
const INTEGER_PREDICATES: &Words = &Words::new("eq ne ugt uge ult ule sgt sge slt sle ");
const FIRST_INTEGER_PREDICATE: u64 = 32;
const ATOMIC_OPERATIONS: &Words = &Words::new(
    "xchg add sub and nand or xor max min umax umin fadd fsub fmax fmin uinc_wrap udec_wrap usub_cond usub_sat \
    fmaximum fminimum ",
);

// The markers of a call.
const CONVENTION: u64 = 0x3ff << 1;
const MUST_TAIL: u64 = 1 << 14;
const HAS_FAST_MATH: u64 = 1 << 17;

/// A value's type and number.
type Operand = (TypeId, u64);

impl<'a> Lister<'a> {
    #[inline]
    pub(super) fn flags(&mut self, bits: u64, names: &[&str]) {
        if bits != 0 {
            names.iter().enumerate().for_each(|(bit, name)| self.put_if(bits >> bit & 1 != 0, name));
        }
    }

    #[inline]
    fn mnemonic(&mut self, name: &str, bits: u64, flags: &[&str]) {
        self.put(name);
        self.put(" ");
        self.flags(bits, flags);
    }

    pub(super) fn binary_name(&mut self, ty: TypeId, opcode: u64, bits: u64) -> Result<()> {
        let (name, flags): (_, &[&str]) = match (self.types.is_float(ty), opcode) {
            (true, 0) => ("fadd", FAST_MATH),
            (true, 1) => ("fsub", FAST_MATH),
            (true, 2) => ("fmul", FAST_MATH),
            (true, 4) => ("fdiv", FAST_MATH),
            (true, 6) => ("frem", FAST_MATH),
            (_, 0) => ("add", WRAP),
            (_, 1) => ("sub", WRAP),
            (_, 2) => ("mul", WRAP),
            (_, 3) => ("udiv", &["exact "]),
            (_, 4) => ("sdiv", &["exact "]),
            (_, 5) => ("urem", &[]),
            (_, 6) => ("srem", &[]),
            (_, 7) => ("shl", WRAP),
            (_, 8) => ("lshr", &["exact "]),
            (_, 9) => ("ashr", &["exact "]),
            (_, 10) => ("and", &[]),
            (_, 11) => ("or", &["disjoint "]),
            (_, 12) => ("xor", &[]),
            _ => return Err(unknown("operator", opcode)),
        };
        self.mnemonic(name, bits, flags);
        Ok(())
    }

    pub(super) fn cast_name(&mut self, opcode: u64, bits: u64) -> Result<()> {
        let (name, flags): (_, &[&str]) = match opcode {
            0 => ("trunc", WRAP),
            1 => ("zext", &["nneg "]),
            2 => ("sext", &[]),
            3 => ("fptoui", &[]),
            4 => ("fptosi", &[]),
            5 => ("uitofp", &["nneg "]),
            6 => ("sitofp", &[]),
            7 => ("fptrunc", FAST_MATH),
            8 => ("fpext", FAST_MATH),
            9 => ("ptrtoint", &[]),
            10 => ("inttoptr", &[]),
            11 => ("bitcast", &[]),
            12 => ("addrspacecast", &[]),
            13 => ("ptrtoaddr", &[]),
            _ => return Err(unknown("cast", opcode)),
        };
        self.mnemonic(name, bits, flags);
        Ok(())
    }

    pub(super) fn comparison_name(&mut self, predicate: u64, bits: u64) -> Result<()> {
        let (name, flags, words, index): (_, &[&str], _, _) = match predicate.checked_sub(FIRST_INTEGER_PREDICATE) {
            Some(index) => ("icmp", &["samesign "], INTEGER_PREDICATES, index),
            None => ("fcmp", FAST_MATH, FLOAT_PREDICATES, predicate),
        };
        self.mnemonic(name, bits, flags);
        self.put(words.get(index, "predicate")?);
        Ok(())
    }

    pub(super) fn address_name(&mut self, bits: u64) {
        // `inbounds` implies `nusw`.
        self.mnemonic("getelementptr", bits & !((bits & 1) << 1), &["inbounds ", "nusw ", "nuw "]);
    }

    /// A field counts back from the value that is being defined, modulo 2^32.
    #[inline]
    fn take_value(&self, record: &mut Record) -> Result<u64> {
        Ok((self.values.len() as u32).wrapping_sub(record.take()? as u32).into())
    }

    /// A value that is not defined yet has its type after it.
    #[inline]
    fn take_operand(&self, record: &mut Record) -> Result<Operand> {
        let value = self.take_value(record)?;
        match self.values.get(value as usize) {
            Some(known) => Ok((known.ty, value)),
            None => Ok((self.take_type(record)?, value)),
        }
    }

    fn take_type(&self, record: &mut Record) -> Result<TypeId> {
        self.types.get(record.take()?)
    }

    fn operands<const COUNT: usize>(&mut self, operands: [Operand; COUNT]) -> Result<()> {
        self.list(operands, Self::operand)
    }

    /// Whether an instruction takes a number. One that will be refused may give either answer.
    pub(super) fn has_result(&self, record: Record) -> bool {
        match record.kind() {
            Some(Code::Store | Code::StoreAtomic | Code::Fence) => false,
            Some(Code::Ret | Code::Br | Code::Switch | Code::Unreachable) => false,
            Some(Code::Call) => {
                let ty = self.types.get(record.get(2 + usize::from(record.get(1) & HAS_FAST_MATH != 0)));
                ty.and_then(|ty| self.types.signature(ty)).is_ok_and(|(result, ..)| result != Table::VOID)
            }
            _ => true,
        }
    }

    pub(super) fn instruction(&mut self, mut record: Record<'a>) -> Result<TypeId> {
        let Some(code) = record.kind::<Code>() else { return Err(unknown("instruction", record.code)) };
        let record = &mut record;
        Ok(match code {
            Code::BinOp | Code::Cmp2 => {
                let (left, right, opcode) = (self.take_operand(record)?, self.take_value(record)?, record.take()?);
                let result = if matches!(code, Code::BinOp) {
                    self.binary_name(left.0, opcode, record.get(0)).map(|()| left.0)?
                } else {
                    self.comparison_name(opcode, record.get(0))?;
                    self.types.with_element(left.0, Table::BOOLEAN)?
                };
                self.operand(left)?;
                self.put(", ");
                self.value(left.0, right).map(|()| result)?
            }
            Code::UnOp | Code::Freeze => {
                let operand = self.take_operand(record)?;
                self.mnemonic(if matches!(code, Code::UnOp) { "fneg" } else { "freeze" }, record.get(1), FAST_MATH);
                self.operand(operand).map(|()| operand.0)?
            }
            Code::Cast => {
                let (operand, ty) = (self.take_operand(record)?, self.take_type(record)?);
                self.cast_name(record.take()?, record.get(0))?;
                self.operand(operand)?;
                self.put(" to ");
                self.ty(ty).map(|()| ty)?
            }
            Code::Vselect => {
                let (first, second) = (self.take_operand(record)?, self.take_value(record)?);
                let condition = self.take_operand(record)?;
                self.mnemonic("select", record.get(0), FAST_MATH);
                self.operands([condition, first, (first.0, second)]).map(|()| first.0)?
            }
            Code::Gep => self.address(record)?,
            Code::ExtractElt => {
                let operands = [self.take_operand(record)?, self.take_operand(record)?];
                self.put("extractelement ");
                self.operands(operands).map(|()| self.types.element(operands[0].0))?
            }
            Code::InsertElt => {
                let vector = self.take_operand(record)?;
                let element = (self.types.element(vector.0), self.take_value(record)?);
                self.put("insertelement ");
                self.operands([vector, element, self.take_operand(record)?]).map(|()| vector.0)?
            }
            Code::ShuffleVec => {
                let (first, second) = (self.take_operand(record)?, self.take_value(record)?);
                let mask = self.take_operand(record)?;
                self.put("shufflevector ");
                self.operands([first, (first.0, second), mask])?;
                self.types.with_element(mask.0, self.types.element(first.0))?
            }
            Code::ExtractVal => {
                let aggregate = self.take_operand(record)?;
                self.put("extractvalue ");
                self.operand(aggregate)?;
                record.fields.iter().for_each(|&index| self.number(", ", index));
                record.fields.iter().try_fold(aggregate.0, |ty, &index| self.types.member(ty, index))?
            }
            Code::InsertVal => {
                let operands = [self.take_operand(record)?, self.take_operand(record)?];
                self.put("insertvalue ");
                self.operands(operands)?;
                record.fields.iter().for_each(|&index| self.number(", ", index));
                operands[0].0
            }
            Code::VaArg => {
                let (list, ty) = ((self.take_type(record)?, self.take_value(record)?), self.take_type(record)?);
                self.put("va_arg ");
                self.operand(list)?;
                self.put(", ");
                self.ty(ty).map(|()| ty)?
            }
            Code::Phi => self.phi(record)?,
            Code::Call => self.call(record)?,
            Code::Alloca => self.alloca(record)?,
            Code::Load | Code::LoadAtomic => self.load(record, matches!(code, Code::LoadAtomic))?,
            Code::Store | Code::StoreAtomic => self.store(record, matches!(code, Code::StoreAtomic))?,
            Code::AtomicRmw => self.atomic_rmw(record)?,
            Code::AtomicCmpXchg => self.compare_exchange(record)?,
            Code::Fence => {
                self.put("fence");
                self.synchronization(record).map(|()| Table::VOID)?
            }
            _ => self.terminator(code, record).map(|()| Table::VOID)?,
        })
    }

    fn terminator(&mut self, code: Code, record: &mut Record) -> Result<()> {
        match code {
            Code::Unreachable => self.put("unreachable"),
            Code::Ret if record.is_empty() => self.put("ret void"),
            Code::Ret => {
                self.put("ret ");
                self.operand(self.take_operand(record)?)?;
            }
            Code::Br if record.fields.len() == 1 => self.label("br label ", record.get(0))?,
            Code::Br => {
                let targets = record.array::<2>()?;
                self.put("br ");
                self.operand((Table::BOOLEAN, self.take_value(record)?))?;
                targets.into_iter().try_for_each(|target| self.label(", label ", target))?;
            }
            Code::Switch => {
                let ty = self.take_type(record)?;
                self.put("switch ");
                self.operand((ty, self.take_value(record)?))?;
                self.label(", label ", record.take()?)?;
                self.put(" [");
                while !record.is_empty() {
                    let [case, target] = record.array()?;
                    self.put("\n    ");
                    self.operand((ty, case))?;
                    self.label(", label ", target)?;
                }
                self.put("\n  ]");
            }
            Code::IndirectBr => return Err(self.refuse("indirectbr", "`indirectbr`")),
            Code::CallBr => return Err(self.refuse("callbr", "`callbr`")),
            Code::Invoke => return Err(self.refuse("invoke", "exception handling (`invoke`)")),
            Code::Resume => return Err(self.refuse("resume", "exception handling (`resume`)")),
            Code::LandingPad => return Err(self.refuse("landingpad", "exception handling (`landingpad`)")),
            _ => return Err(unknown("instruction", record.code)),
        }
        Ok(())
    }

    /// Ends the listing at an instruction that has no meaning on a GPU.
    #[cold]
    fn refuse(&mut self, name: &str, construct: &str) -> Diagnostic {
        let origin = Origin(self.text.len() as u32);
        self.put(name);
        Diagnostic::unsupported(origin, construct)
    }

    fn address(&mut self, record: &mut Record) -> Result<TypeId> {
        self.address_name(record.take()?);
        self.ty(self.take_type(record)?)?;
        let mut result = None;
        while !record.is_empty() {
            let operand = self.take_operand(record)?;
            self.put(", ");
            self.operand(operand)?;
            result = Some(match result {
                Some(pointer) if self.types.element(pointer) == pointer => {
                    self.types.with_element(operand.0, pointer)?
                }
                _ => result.unwrap_or(operand.0),
            });
        }
        result.ok_or_else(|| damaged("an address has no pointer"))
    }

    fn phi(&mut self, record: &mut Record) -> Result<TypeId> {
        let ty = self.take_type(record)?;
        let (pairs, flags) = record.fields.as_chunks::<2>();
        self.mnemonic("phi", flags.first().copied().unwrap_or(0), FAST_MATH);
        self.ty(ty)?;
        self.put(" ");
        self.list(pairs, |lister, &[distance, block]| {
            lister.put("[ ");
            lister.value(ty, (lister.values.len() as u64).wrapping_sub(signed(distance) as u64))?;
            lister.label(", ", block).map(|()| lister.put(" ]"))
        })?;
        Ok(ty)
    }

    fn call(&mut self, record: &mut Record) -> Result<TypeId> {
        let [attributes, markers] = record.array()?;
        self.put_if(markers & MUST_TAIL != 0, "musttail ");
        self.mnemonic("call", if markers & HAS_FAST_MATH != 0 { record.take()? } else { 0 }, FAST_MATH);
        let (ty, callee) = (self.take_type(record)?, self.take_operand(record)?);
        let (result, count, variadic) = self.types.signature(ty)?;
        self.convention((markers & CONVENTION) >> 1);
        self.attributes_of(attributes, RESULT)?;
        if let Form::Pointer { space } = *self.types.form(callee.0) {
            self.address_space("", space, " ");
        }
        self.ty(if variadic { ty } else { result })?;
        self.put(" ");
        self.value(callee.0, callee.1)?;
        self.put("(");
        let mut position = 0;
        while position < count || variadic && !record.is_empty() {
            let (ty, value) = match self.types.parameter(ty, position) {
                Some(parameter) => (parameter, self.take_value(record)?),
                None => self.take_operand(record)?,
            };
            self.put_if(position > 0, ", ");
            self.ty(ty)?;
            self.put(" ");
            self.attributes_of(attributes, FIRST_PARAMETER + position as u64)?;
            if matches!(self.types.form(ty), Form::Metadata) { self.node(value) } else { self.value(ty, value) }?;
            position += 1;
        }
        self.put(")");
        self.function_attributes(attributes)?;
        self.bundles().map(|()| result)
    }

    /// Their tags alone decide whether a call is refused.
    fn bundles(&mut self) -> Result<()> {
        if self.locals.bundles.is_empty() {
            return Ok(());
        }
        let bundles = std::mem::take(&mut self.locals.bundles);
        self.put(" [ ");
        self.list(bundles, |lister, bundle| {
            let tag = bytes(entry(&lister.bundle_tags, bundle.get(0), "bundle tag")?);
            lister.string(&tag).map(|()| lister.put("(...)"))
        })?;
        self.put(" ]");
        Ok(())
    }

    fn alloca(&mut self, record: &mut Record) -> Result<TypeId> {
        const IN_ALLOCA: u64 = 1 << 5;
        const SWIFT_ERROR: u64 = 1 << 7;
        let (ty, count) = (self.take_type(record)?, (self.take_type(record)?, record.take()?));
        let bits = record.take()?;
        let space = record.fields.first().copied().unwrap_or(self.stack_space);
        self.put("alloca ");
        self.put_if(bits & IN_ALLOCA != 0, "inalloca ");
        self.put_if(bits & SWIFT_ERROR != 0, "swifterror ");
        self.ty(ty)?;
        self.put(", ");
        self.operand(count)?;
        // The flags split the alignment's five low bits from its three high ones.
        self.alignment(",", bits & 0x1f | (bits >> 8 & 7) << 5)?;
        self.address_space(", ", space, "");
        Ok(self.types.pointer(space))
    }

    fn ordering(&mut self, code: u64) -> Result<()> {
        self.put(" ");
        self.put(entry(Ordering::ALL, code, "ordering")?.name());
        Ok(())
    }

    fn synchronization(&mut self, record: &mut Record) -> Result<()> {
        let [ordering, scope] = record.array()?;
        let scope = *entry(&self.scopes, scope, "scope")?;
        if !scope.is_empty() {
            self.put(" syncscope(");
            self.string(&bytes(scope))?;
            self.put(")");
        }
        self.ordering(ordering)
    }

    fn load(&mut self, record: &mut Record, is_atomic: bool) -> Result<TypeId> {
        let (pointer, ty, [align, volatile]) = (self.take_operand(record)?, self.take_type(record)?, record.array()?);
        self.mnemonic(if is_atomic { "load atomic" } else { "load" }, volatile, &["volatile "]);
        self.ty(ty)?;
        self.put(", ");
        self.operand(pointer)?;
        if is_atomic {
            self.synchronization(record)?;
        }
        self.alignment(",", align).map(|()| ty)
    }

    fn store(&mut self, record: &mut Record, is_atomic: bool) -> Result<TypeId> {
        let (pointer, value) = (self.take_operand(record)?, self.take_operand(record)?);
        let [align, volatile] = record.array()?;
        self.mnemonic(if is_atomic { "store atomic" } else { "store" }, volatile, &["volatile "]);
        self.operands([value, pointer])?;
        if is_atomic {
            self.synchronization(record)?;
        }
        self.alignment(",", align).map(|()| Table::VOID)
    }

    fn atomic_rmw(&mut self, record: &mut Record) -> Result<TypeId> {
        let (pointer, value) = (self.take_operand(record)?, self.take_operand(record)?);
        let [operation, volatile] = record.array()?;
        self.mnemonic("atomicrmw", volatile, &["volatile "]);
        self.put(ATOMIC_OPERATIONS.get(operation, "atomic operation")?);
        self.operands([pointer, value])?;
        self.synchronization(record)?;
        self.alignment(",", record.get(0)).map(|()| value.0)
    }

    fn compare_exchange(&mut self, record: &mut Record) -> Result<TypeId> {
        let (pointer, expected) = (self.take_operand(record)?, self.take_operand(record)?);
        let (new, volatile) = (self.take_value(record)?, record.take()?);
        let [_, _, failure, weak] = { *record }.array()?;
        self.mnemonic("cmpxchg", weak, &["weak "]);
        self.flags(volatile, &["volatile "]);
        self.operands([pointer, expected, (expected.0, new)])?;
        self.synchronization(record)?;
        self.ordering(failure)?;
        self.alignment(",", record.get(2))?;
        self.types.structure(false, vec![expected.0, Table::BOOLEAN])
    }
}
