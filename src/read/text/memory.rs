//! The instructions that touch memory, with their alignments, orderings and scopes.

use wavelc_isel::diagnostic::{Kind, Result};
use wavelc_isel::ir::*;

use super::Parser;

impl Parser<'_> {
    /// The number after `align`.
    #[inline]
    pub(super) fn alignment(&mut self) -> Result<u64> {
        const GREATEST: u64 = 1 << 32;
        let start = self.cursor;
        let align = if start.peek() == b'(' { self.cursor.number_in_parentheses()? } else { self.cursor.number()? };
        if !align.is_power_of_two() || align > GREATEST {
            return Err(start.fault(Kind::InvalidIr, "an alignment must be a power of two, up to 2^32"));
        }
        Ok(align)
    }

    fn volatility(&mut self) -> AccessFlags {
        if self.cursor.eat_word(b"volatile") { AccessFlags::VOLATILE } else { AccessFlags::empty() }
    }

    fn ordering(&mut self) -> Result<Ordering> {
        let named =
            |word: &[u8]| Ordering::ALL[1..].iter().copied().find(|ordering| ordering.name().as_bytes() == word);
        self.cursor.keyword(named).ok_or_else(|| self.cursor.expected("an ordering, such as `monotonic`"))
    }

    fn synchronization(&mut self, access: &mut Access) -> Result<()> {
        if self.cursor.eat_word(b"syncscope") {
            self.cursor.expect(b'(')?;
            let start = self.cursor;
            let name = self.cursor.string()?;
            let one_space = name.strip_suffix(b"-one-as").or(name.strip_prefix(b"one-as"));
            access.flags.set(AccessFlags::ONE_SPACE, one_space.is_some());
            access.scope = match one_space.unwrap_or(&name) {
                // With no clusters of workgroups, the next wider scope serves.
                b"cluster" => Scope::Agent,
                name => *Scope::ALL.iter().find(|scope| scope.name().as_bytes() == name).ok_or_else(|| {
                    let known = "the scopes are \"agent\", \"workgroup\", \"wavefront\" and \"singlethread\"";
                    start.unsupported(format_args!("the scope {}", start.token())).note(known)
                })?,
            };
            self.cursor.expect(b')')?;
        }
        access.ordering = self.ordering()?;
        Ok(())
    }

    /// What follows the operands of an access to `data` through `pointer`.
    #[inline]
    fn access(&mut self, op: Op, pointer: Type, data: Type, flags: AccessFlags, is_atomic: bool) -> Result<Access> {
        let mut access = Access { flags, ..Access::new(pointer.space(), 1) };
        if is_atomic {
            self.synchronization(&mut access)?;
        }
        if op == Op::CmpXchg {
            access.failure_ordering = self.ordering()?;
        }
        let align = if self.continues() {
            self.cursor.expect_word(b"align")?;
            self.alignment()?
        } else if is_atomic {
            self.builder.module.types.store_size(data).next_power_of_two()
        } else {
            self.builder.module.types.align(data)
        };
        Ok(Access { align_log2: align.trailing_zeros() as u8, ..access })
    }

    pub(super) fn load(&mut self) -> Result<Inst> {
        let (is_atomic, flags) = (self.cursor.eat_word(b"atomic"), self.volatility());
        let ty = self.value_type()?;
        let pointer = self.push_next()?;
        Ok(Inst::new(Op::Load, ty).with_immediate(self.access(Op::Load, pointer, ty, flags, is_atomic)?.to_bits()))
    }

    pub(super) fn store(&mut self) -> Result<Inst> {
        let (is_atomic, flags) = (self.cursor.eat_word(b"atomic"), self.volatility());
        let (ty, pointer) = (self.push_typed()?, self.push_next()?);
        self.operands.swap(0, 1);
        let access = self.access(Op::Store, pointer, ty, flags, is_atomic)?;
        Ok(Inst::new(Op::Store, Type::VOID).with_immediate(access.to_bits()))
    }

    pub(super) fn atomic_rmw(&mut self) -> Result<Inst> {
        let flags = self.volatility();
        let rmw = self.cursor.keyword(|word| Rmw::ALL.iter().copied().find(|rmw| rmw.name().as_bytes() == word));
        let rmw = rmw.ok_or_else(|| match self.cursor.word() {
            b"fmaximumnum" | b"fminimumnum" | b"elementwise" => {
                self.cursor.unsupported(format_args!("`atomicrmw {}`", self.cursor.token()))
            }
            _ => self.cursor.expected("an atomic operation, such as `add`"),
        })?;
        let (pointer, ty) = (self.push_typed()?, self.push_next()?);
        let access = Access { rmw, ..self.access(Op::AtomicRmw, pointer, ty, flags, true)? };
        Ok(Inst::new(Op::AtomicRmw, ty).with_immediate(access.to_bits()))
    }

    pub(super) fn compare_exchange(&mut self) -> Result<Inst> {
        let origin = self.cursor.origin();
        let weak = if self.cursor.eat_word(b"weak") { AccessFlags::WEAK } else { AccessFlags::empty() };
        let flags = weak | self.volatility();
        let (pointer, ty, _) = (self.push_typed()?, self.push_next()?, self.push_next()?);
        let access = self.access(Op::CmpXchg, pointer, ty, flags, true)?;
        let pair = self.builder.literal_type(Shape::Struct { fields: vec![ty, Type::I1], packed: false }, origin)?;
        Ok(Inst::new(Op::CmpXchg, pair).with_immediate(access.to_bits()))
    }

    pub(super) fn fence(&mut self) -> Result<Inst> {
        let mut access = Access::new(Space::FLAT, 1);
        self.synchronization(&mut access)?;
        Ok(Inst::new(Op::Fence, Type::VOID).with_immediate(access.to_bits()))
    }

    pub(super) fn alloca(&mut self) -> Result<Inst> {
        let start = self.cursor;
        if matches!(start.word(), b"inalloca" | b"swifterror") {
            return Err(start.unsupported(format_args!("`{}`", start.token())));
        }
        let ty = self.value_type()?;
        let (mut align, mut space) = (self.builder.module.types.align(ty), Space::FLAT);
        while self.continues() {
            if self.cursor.eat_word(b"align") {
                align = self.alignment()?;
            } else if let Some(stated) = self.address_space()? {
                space = stated;
            } else if self.operands.is_empty() {
                self.push_typed()?;
            } else {
                return Err(self.cursor.expected("`align` or `addrspace`"));
            }
        }
        if self.operands.is_empty() {
            let one = self.add_constant(Type::I32, 1, start.origin());
            self.operands.push(one);
        }
        let immediate = ty.to_bits() | u64::from(align.trailing_zeros()) << 32;
        Ok(Inst::new(Op::Alloca, Type::pointer(space)).with_immediate(immediate))
    }
}
