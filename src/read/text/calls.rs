//! Calls to functions, intrinsics and inline assembly.

use wavelc_isel::diagnostic::{Part, Result};
use wavelc_isel::ir::*;

use super::Parser;
use super::cursor::Cursor;
use super::instructions::FAST_MATH;
use crate::read::calls::{self, Meaning};
use crate::read::invalid;

/// What stands before the arguments.
enum Target<'a> {
    /// Its address is the first operand.
    Function,
    Intrinsic(Symbol, Meaning),
    /// At the word after `asm`, with its end.
    Assembly(Cursor<'a>, usize),
}

impl<'a> Parser<'a> {
    /// What follows `call`. A hint comes back as a constant.
    pub(super) fn call(&mut self, origin: Origin, must_tail: bool) -> Result<Inst> {
        let flags = self.flags(FAST_MATH);
        let convention = self.convention()?;
        let mut result = Parameter::new(Type::VOID);
        self.parameter_attributes(&mut result)?;
        let space = self.address_space()?.unwrap_or(Space::FLAT);
        let stated = self.ty()?;
        let target = self.call_target(Type::pointer(space))?;
        let meaning = if let Target::Intrinsic(_, meaning) = target { meaning } else { Meaning::Function };
        self.call_arguments(meaning)?;
        let attributes = self.function_attributes()?;
        if self.cursor.peek() == b'[' {
            if meaning != Meaning::Known(Intrinsic::Assume) {
                return Err(self.refuse_bundle());
            }
            self.cursor.skip_group()?;
        }

        let mut variadic = false;
        result.ty = stated;
        if let Some(Shape::Function { result: ty, parameters, variadic: open }) =
            self.builder.module.types.shape(stated)
        {
            let given = self.arguments.iter().map(|argument| argument.ty);
            if !given.take(if *open { parameters.len() } else { usize::MAX }).eq(parameters.iter().copied()) {
                let message = format!("the arguments do not fit the type `{}`", self.builder.spell(stated));
                return Err(invalid(origin, Part::Whole, message));
            }
            (result.ty, variadic) = (*ty, *open);
        }
        let call = Inst::new(Op::Call, result.ty).with_flags(flags).with_origin(origin);
        match target {
            Target::Assembly(start, end) => return self.inline_assembly(call, start, end, attributes),
            Target::Function => {}
            Target::Intrinsic(symbol, meaning) => {
                let (values, arguments) = (&self.body.function.values, &self.operands[..]);
                self.builder.check_intrinsic(symbol, call, values, arguments)?;
                match meaning {
                    Meaning::Known(intrinsic) => {
                        let aligns = [0, 1].map(|index| self.arguments.get(index).and_then(|argument| argument.align));
                        return Ok(calls::intrinsic(call, intrinsic, symbol, aligns));
                    }
                    Meaning::Atomic(rmw) => {
                        return Ok(calls::atomic(
                            call,
                            rmw,
                            &self.builder.module.types,
                            &mut self.body,
                            &mut self.operands,
                        ));
                    }
                    Meaning::Hint => {
                        self.operands.clear();
                        return Ok(Inst::undef(result.ty));
                    }
                    Meaning::Unknown | Meaning::Function => {
                        let address = self.address_of(symbol, Type::pointer(space), origin)?;
                        self.operands.insert(0, address);
                    }
                }
            }
        }
        if convention == Convention::Kernel {
            return Err(invalid(origin, Part::Callee, "a kernel cannot be called"));
        }
        let site = CallSite { convention, result, parameters: self.arguments.clone(), variadic, attributes, must_tail };
        Ok(call.with_immediate(self.builder.module.call_sites.push(site).as_u32().into()))
    }

    fn address_of(&mut self, symbol: Symbol, pointer: Type, origin: Origin) -> Result<Value> {
        self.builder.place(symbol, pointer.space(), origin)?;
        let address = Inst::new(Op::Global, pointer).with_immediate(symbol.as_u32().into());
        Ok(self.body.add(address.with_flags(Flags::CONSTANT).with_origin(origin), &[]))
    }

    fn call_target(&mut self, pointer: Type) -> Result<Target<'a>> {
        let origin = self.cursor.origin();
        if self.cursor.peek() == b'@' {
            let symbol = self.symbol()?;
            let meaning = self.builder.states[symbol].callee.meaning;
            if meaning != Meaning::Function {
                return Ok(Target::Intrinsic(symbol, meaning));
            }
            let address = self.address_of(symbol, pointer, origin)?;
            self.operands.push(address);
        } else if self.cursor.eat_word(b"asm") {
            let start = self.cursor;
            self.assembly_parts()?;
            return Ok(Target::Assembly(start, self.cursor.end));
        } else {
            self.push_value(pointer)?;
        }
        Ok(Target::Function)
    }

    fn call_arguments(&mut self, meaning: Meaning) -> Result<()> {
        self.arguments.clear();
        self.cursor.expect(b'(')?;
        self.list(b')', |parser| {
            if parser.cursor.peek() == b'm' && meaning != Meaning::Function && parser.cursor.eat_word(b"metadata") {
                let name = parser.metadata_argument()?;
                parser.operands.push(name);
                let ty = parser.builder.literal_type(Shape::Other("metadata".into()), parser.cursor.origin())?;
                parser.arguments.push(Parameter::new(ty));
                return Ok(());
            }
            let mut argument = Parameter::new(parser.value_type()?);
            parser.parameter_attributes(&mut argument)?;
            parser.arguments.push(argument);
            parser.push_value(argument.ty)
        })
    }

    #[cold]
    fn refuse_bundle(&mut self) -> wavelc_isel::diagnostic::Diagnostic {
        self.cursor.skip(1);
        if self.cursor.starts_with(b"\"convergencectrl\"") {
            let rule = "lanes run together when they reach a block in the same iteration of every loop around it";
            return self.cursor.unsupported("a convergence token").note(rule);
        }
        self.cursor.unsupported(format_args!("the operand bundle {}", self.cursor.token()))
    }

    /// Whether it has side effects, its text and its constraints.
    fn assembly_parts(&mut self) -> Result<(bool, [std::borrow::Cow<'a, [u8]>; 2])> {
        let side_effects = self.cursor.eat_word(b"sideeffect");
        self.cursor.eat_word(b"alignstack");
        if matches!(self.cursor.word(), b"inteldialect" | b"unwind") {
            return Err(self.cursor.unsupported(format_args!("`{}` assembly", self.cursor.token())));
        }
        let text = self.cursor.string()?;
        self.cursor.expect(b',')?;
        Ok((side_effects, [text, self.cursor.string()?]))
    }

    fn inline_assembly(
        &mut self,
        mut call: Inst,
        start: Cursor<'a>,
        end: usize,
        attributes: AttributesId,
    ) -> Result<Inst> {
        let key = (&start.text[start.at..end], attributes);
        let id = match self.assembly.get(&key) {
            Some(&id) => id,
            None => {
                let resume = std::mem::replace(&mut self.cursor, start);
                let (side_effects, strings) = self.assembly_parts()?;
                self.cursor = resume;
                let module = &mut self.builder.module;
                let [text, constraints] = strings.map(|string| module.names.add(&string));
                let id = module.assembly.push(InlineAssembly { text, constraints, side_effects, attributes });
                *self.assembly.entry(key).or_insert(id)
            }
        };
        call.op = Op::InlineAssembly;
        Ok(call.with_immediate(id.as_u32().into()))
    }
}
