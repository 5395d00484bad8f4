//! Instructions and constant expressions, but for calls and memory accesses. Each leaves its operands on the stack.

use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};
use wavelc_isel::ir::*;

use super::Parser;
use super::cursor::Cursor;
use crate::read::body::{address_type, member_type};

const WRAP: Flags = Flags::NUW.union(Flags::NSW);
pub const FAST_MATH: Flags = Flags::from_bits_retain(Flags::REASSOCIATE.bits() * 2 - Flags::NO_NANS.bits());

/// The operations that can also be constant expressions, with the flags that each may have.
#[inline(always)]
fn arithmetic(word: &[u8]) -> Option<(Op, Flags)> {
    const NONE: Flags = Flags::empty();
    Some(match word {
        b"add" => (Op::Add, WRAP),
        b"sub" => (Op::Sub, WRAP),
        b"mul" => (Op::Mul, WRAP),
        b"shl" => (Op::Shl, WRAP),
        b"udiv" => (Op::UDiv, Flags::EXACT),
        b"sdiv" => (Op::SDiv, Flags::EXACT),
        b"lshr" => (Op::LShr, Flags::EXACT),
        b"ashr" => (Op::AShr, Flags::EXACT),
        b"urem" => (Op::URem, NONE),
        b"srem" => (Op::SRem, NONE),
        b"and" => (Op::And, NONE),
        b"or" => (Op::Or, Flags::DISJOINT),
        b"xor" => (Op::Xor, NONE),
        b"fneg" => (Op::FNeg, FAST_MATH),
        b"fadd" => (Op::FAdd, FAST_MATH),
        b"fsub" => (Op::FSub, FAST_MATH),
        b"fmul" => (Op::FMul, FAST_MATH),
        b"fdiv" => (Op::FDiv, FAST_MATH),
        b"frem" => (Op::FRem, FAST_MATH),
        b"icmp" => (Op::ICmp, Flags::NON_NEGATIVE),
        b"fcmp" => (Op::FCmp, FAST_MATH),
        b"select" => (Op::Select, FAST_MATH),
        b"freeze" => (Op::Freeze, NONE),
        b"trunc" => (Op::Trunc, WRAP),
        b"zext" => (Op::ZExt, Flags::NON_NEGATIVE),
        b"sext" => (Op::SExt, NONE),
        b"fptrunc" => (Op::FpTrunc, FAST_MATH),
        b"fpext" => (Op::FpExt, FAST_MATH),
        b"fptoui" => (Op::FpToUi, NONE),
        b"fptosi" => (Op::FpToSi, NONE),
        b"uitofp" => (Op::UiToFp, Flags::NON_NEGATIVE.union(FAST_MATH)),
        b"sitofp" => (Op::SiToFp, FAST_MATH),
        b"ptrtoint" | b"ptrtoaddr" => (Op::PtrToInt, NONE),
        b"inttoptr" => (Op::IntToPtr, NONE),
        b"bitcast" => (Op::Bitcast, NONE),
        b"addrspacecast" => (Op::AddrSpaceCast, NONE),
        b"extractelement" => (Op::ExtractElement, NONE),
        b"insertelement" => (Op::InsertElement, NONE),
        b"shufflevector" => (Op::Shuffle, NONE),
        b"extractvalue" => (Op::ExtractValue, NONE),
        b"insertvalue" => (Op::InsertValue, NONE),
        b"getelementptr" => (Op::Gep, WRAP.union(Flags::INBOUNDS)),
        _ => return None,
    })
}

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn instruction(&mut self, origin: Origin) -> Result<Inst> {
        let start = self.cursor;
        let word = start.word();
        if start.byte(start.at + word.len()) == b':' {
            return Err(not_an_instruction(start));
        }
        self.cursor.skip(word.len());
        if let Some((op, allowed)) = arithmetic(word) {
            return self.arithmetic(op, allowed, false);
        }
        match word {
            b"call" => self.call(origin, false),
            b"tail" | b"notail" | b"musttail" => {
                self.cursor.expect_word(b"call")?;
                self.call(origin, word == b"musttail")
            }
            b"load" => self.load(),
            b"store" => self.store(),
            b"alloca" => self.alloca(),
            b"atomicrmw" => self.atomic_rmw(),
            b"cmpxchg" => self.compare_exchange(),
            b"fence" => self.fence(),
            b"phi" => self.phi(),
            b"br" => self.branch(),
            b"switch" => self.switch(),
            b"ret" => {
                let ty = self.ty()?;
                if ty != Type::VOID {
                    self.push_value(ty)?;
                }
                Ok(Inst::new(Op::Return, Type::VOID))
            }
            b"unreachable" => Ok(Inst::new(Op::Unreachable, Type::VOID)),
            b"va_arg" => {
                self.push_typed()?;
                self.cursor.expect(b',')?;
                let ty = self.value_type()?;
                Ok(self.foreign("`va_arg`", ty))
            }
            b"invoke" | b"resume" | b"landingpad" | b"catchswitch" | b"catchret" | b"catchpad" | b"cleanupret"
            | b"cleanuppad" => Err(start.unsupported(format_args!("exception handling (`{}`)", start.token()))),
            b"indirectbr" | b"callbr" => Err(start.unsupported(format_args!("`{}`", start.token()))),
            _ => Err(not_an_instruction(start)),
        }
    }

    /// The expression that `word` begins, if it is an operation's name.
    pub(super) fn constant_expression(&mut self, word: &[u8]) -> Result<Option<Inst>> {
        arithmetic(word).map(|(op, allowed)| self.arithmetic(op, allowed, true)).transpose()
    }

    #[inline(always)]
    pub(super) fn push_value(&mut self, ty: Type) -> Result<()> {
        self.value(ty).map(|value| self.operands.push(value))
    }

    /// Reads a type and a value, and gives the type.
    #[inline]
    pub(super) fn push_typed(&mut self) -> Result<Type> {
        let ty = self.value_type()?;
        self.push_value(ty).map(|()| ty)
    }

    #[inline]
    pub(super) fn push_next(&mut self) -> Result<Type> {
        self.cursor.expect(b',')?;
        self.push_typed()
    }

    /// Takes a comma, unless it introduces metadata.
    #[inline]
    pub(super) fn continues(&mut self) -> bool {
        let mut ahead = self.cursor;
        let continues = ahead.eat(b',') && ahead.peek() != b'!';
        if continues {
            self.cursor = ahead;
        }
        continues
    }

    #[inline(always)]
    pub(super) fn flags(&mut self, allowed: Flags) -> Flags {
        // Most types have a digit second.
        let may_follow = !allowed.is_empty() && self.cursor.byte(self.cursor.at + 1) >= b'a';
        if may_follow { self.some_flags(allowed) } else { Flags::empty() }
    }

    /// A front end writes the same fast-math flags on nearly every instruction, so the last run of them is tried first.
    fn some_flags(&mut self, allowed: Flags) -> Flags {
        let (start, (text, flags)) = (self.cursor.at, self.last_fast_math);
        let repeats = allowed.contains(FAST_MATH) && !text.is_empty() && self.cursor.eat_word(text);
        let flags = self.more_flags(allowed, if repeats { flags } else { Flags::empty() });
        if FAST_MATH.contains(flags) && flags.bits().count_ones() > 1 && self.cursor.end <= self.cursor.at {
            self.last_fast_math = (&self.cursor.text[start..self.cursor.end], flags);
        }
        flags
    }

    #[inline(always)]
    fn more_flags(&mut self, allowed: Flags, mut flags: Flags) -> Flags {
        loop {
            let cursor = &mut self.cursor;
            let flag = match cursor.peek() {
                b'n' if cursor.eat_word(b"nuw") => Flags::NUW,
                b'n' if cursor.eat_word(b"nsw") || cursor.eat_word(b"nusw") => Flags::NSW,
                b'n' if cursor.eat_word(b"nsz") => Flags::NO_SIGNED_ZEROS,
                b'n' if cursor.eat_word(b"nnan") => Flags::NO_NANS,
                b'n' if cursor.eat_word(b"ninf") => Flags::NO_INFINITIES,
                b'n' if cursor.eat_word(b"nneg") => Flags::NON_NEGATIVE,
                b's' if cursor.eat_word(b"samesign") => Flags::NON_NEGATIVE,
                b'i' if cursor.eat_word(b"inbounds") => Flags::INBOUNDS | Flags::NSW,
                b'a' if cursor.eat_word(b"arcp") => Flags::RECIPROCAL,
                b'a' if cursor.eat_word(b"afn") => Flags::APPROXIMATE,
                b'c' if cursor.eat_word(b"contract") => Flags::CONTRACT,
                b'r' if cursor.eat_word(b"reassoc") => Flags::REASSOCIATE,
                b'f' if cursor.eat_word(b"fast") => FAST_MATH,
                b'e' if cursor.eat_word(b"exact") => Flags::EXACT,
                b'd' if cursor.eat_word(b"disjoint") => Flags::DISJOINT,
                _ => return flags,
            };
            if !allowed.contains(flag) {
                // Step back, so that the caller finds the word where it wants a type.
                let length = cursor.text[..cursor.end].iter().rev().take_while(|byte| byte.is_ascii_lowercase());
                cursor.at = cursor.end - length.count();
                return flags;
            }
            flags |= flag;
        }
    }

    /// In a constant expression the operands stand in parentheses, and each has its type.
    fn arithmetic(&mut self, op: Op, allowed: Flags, is_constant: bool) -> Result<Inst> {
        let flags = self.flags(allowed);
        let mut immediate = match op {
            Op::ICmp | Op::FCmp => {
                let predicate = self.cursor.keyword(|word| Predicate::named(op, word));
                predicate.ok_or_else(|| self.cursor.expected("a predicate"))?.0.into()
            }
            _ => 0,
        };
        if is_constant {
            if self.cursor.eat_word(b"inrange") {
                self.cursor.skip_group()?;
            }
            self.cursor.expect(b'(')?;
        }
        if op == Op::Gep {
            immediate = self.ty()?.to_bits();
            self.cursor.expect(b',')?;
        }
        let base = self.operands.len();
        let first = self.push_typed()?;
        let ty = match op {
            Op::FNeg | Op::Freeze => first,
            _ if op.is_cast() => {
                self.cursor.expect_word(b"to")?;
                self.value_type()?
            }
            Op::Gep => {
                while self.continues() {
                    let _ = is_constant && self.cursor.eat_word(b"inrange");
                    self.push_typed()?;
                }
                address_type(&self.body.function.values, &self.operands[base..])
            }
            Op::Select => {
                self.push_next()?;
                self.push_next().map(|_| self.body.ty(self.operands[base + 1]))?
            }
            Op::ExtractElement => self.push_next().map(|_| first.element())?,
            Op::InsertElement | Op::Shuffle => {
                self.push_next()?;
                let last = self.push_next()?;
                if op == Op::Shuffle && first.is_vector() { last.with_element(first.element()) } else { first }
            }
            Op::ExtractValue => {
                let index = self.member_indexes()?;
                let (types, values) = (&self.builder.module.types, &self.body.function.values);
                member_type(types, values, first, &self.operands[base + 1..]).ok_or_else(|| {
                    index.fault(Kind::InvalidIr, format!("`{}` has no such member", self.builder.spell(first)))
                })?
            }
            Op::InsertValue => {
                self.push_next()?;
                self.member_indexes().map(|_| first)?
            }
            _ => {
                self.cursor.expect(b',')?;
                let second = if is_constant { self.value_type()? } else { first };
                self.push_value(second)?;
                if matches!(op, Op::ICmp | Op::FCmp) { first.with_element(Type::I1) } else { first }
            }
        };
        if is_constant {
            self.cursor.expect(b')')?;
        }
        Ok(Inst::new(op, ty).with_flags(flags).with_immediate(immediate))
    }

    /// Gives the position of the first.
    fn member_indexes(&mut self) -> Result<Cursor<'a>> {
        self.cursor.expect(b',')?;
        let first = self.cursor;
        loop {
            let origin = self.cursor.origin();
            let index = self.cursor.number()?.min(u32::MAX.into());
            let index = self.add_constant(Type::I32, index, origin);
            self.operands.push(index);
            if !self.continues() {
                return Ok(first);
            }
        }
    }

    fn phi(&mut self) -> Result<Inst> {
        let flags = self.flags(FAST_MATH);
        let ty = self.value_type()?;
        let mut more = self.cursor.peek() == b'[';
        while more {
            self.cursor.expect(b'[')?;
            self.push_value(ty)?;
            self.cursor.expect(b',')?;
            let label = self.label()?;
            self.body.add_incoming(label);
            self.cursor.expect(b']')?;
            more = self.continues();
        }
        Ok(Inst::new(Op::Phi, ty).with_flags(flags))
    }

    fn successor(&mut self) -> Result<()> {
        self.cursor.expect_word(b"label")?;
        self.label().map(|label| self.body.add_successor(label))
    }

    fn next_successor(&mut self) -> Result<()> {
        self.cursor.expect(b',')?;
        self.successor()
    }

    fn branch(&mut self) -> Result<Inst> {
        if self.cursor.peek() == b'l' {
            return self.successor().map(|()| Inst::new(Op::Jump, Type::VOID));
        }
        self.push_typed()?;
        self.next_successor()?;
        self.next_successor().map(|()| Inst::new(Op::Branch, Type::VOID))
    }

    fn switch(&mut self) -> Result<Inst> {
        self.push_typed()?;
        self.next_successor()?;
        self.cursor.expect(b'[')?;
        while !self.cursor.eat(b']') {
            self.push_typed()?;
            self.next_successor()?;
        }
        Ok(Inst::new(Op::Switch, Type::VOID))
    }
}

#[cold]
fn not_an_instruction(at: Cursor) -> Diagnostic {
    let error = at.expected("an instruction");
    if at.peek() == b'}' || at.is_at_label() {
        return error.note("a block must end with `ret`, `br`, `switch` or `unreachable`");
    }
    match wavelc_targets::nearest(&at.token(), Op::mnemonics()) {
        Some(nearest) => error.help(format!("did you mean `{nearest}`?")),
        None => error,
    }
}
