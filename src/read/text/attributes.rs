//! Calling conventions, and the attributes of parameters and functions.

use rustc_hash::FxHashMap;
use wavelc_isel::diagnostic::{Kind, Result};
use wavelc_isel::ir::*;

use super::Parser;

/// The `#N` groups, which are defined after their uses.
#[derive(Default)]
pub struct Groups {
    numbered: FxHashMap<u64, AttributesId>,
    /// Sets that must take in a group once it is known.
    merges: Vec<(AttributesId, AttributesId)>,
}

/// The flags of a function attribute. Most say nothing that code generation needs.
fn function_flags(word: &[u8]) -> Option<FunctionFlags> {
    Some(match str::from_utf8(word).ok()? {
        "alwaysinline" => FunctionFlags::ALWAYS_INLINE,
        "noinline" => FunctionFlags::NO_INLINE,
        "convergent" => FunctionFlags::CONVERGENT,
        "norecurse" => FunctionFlags::NO_RECURSE,
        "noreturn" => FunctionFlags::NO_RETURN,
        "optnone" => FunctionFlags::OPTIMIZE_NONE,
        "strictfp" => FunctionFlags::STRICT_FP,
        "sanitize_address" => FunctionFlags::SANITIZE_ADDRESS,
        "alignstack"
        | "allockind"
        | "allocsize"
        | "argmemonly"
        | "builtin"
        | "cold"
        | "coro_elide_safe"
        | "coro_only_destroy_when_complete"
        | "disable_sanitizer_instrumentation"
        | "flatten"
        | "fn_ret_thunk_extern"
        | "hot"
        | "hybrid_patchable"
        | "inaccessiblemem_or_argmemonly"
        | "inaccessiblememonly"
        | "inlinehint"
        | "jumptable"
        | "memory"
        | "minsize"
        | "mustprogress"
        | "naked"
        | "nobuiltin"
        | "nocallback"
        | "nocf_check"
        | "nocreateundeforpoison"
        | "nodivergencesource"
        | "noduplicate"
        | "nofree"
        | "noimplicitfloat"
        | "noipa"
        | "nomerge"
        | "nonlazybind"
        | "nooutline"
        | "noprofile"
        | "noredzone"
        | "nosanitize_bounds"
        | "nosanitize_coverage"
        | "nosync"
        | "nounwind"
        | "null_pointer_is_valid"
        | "optdebug"
        | "optforfuzzing"
        | "optsize"
        | "presplitcoroutine"
        | "readnone"
        | "readonly"
        | "returns_twice"
        | "safestack"
        | "sanitize_alloc_token"
        | "sanitize_hwaddress"
        | "sanitize_memory"
        | "sanitize_memtag"
        | "sanitize_numerical_stability"
        | "sanitize_realtime"
        | "sanitize_realtime_blocking"
        | "sanitize_thread"
        | "sanitize_type"
        | "shadowcallstack"
        | "skipprofile"
        | "speculatable"
        | "speculative_load_hardening"
        | "ssp"
        | "sspreq"
        | "sspstrong"
        | "uwtable"
        | "vscale_range"
        | "willreturn"
        | "writeonly" => FunctionFlags::empty(),
        _ => return None,
    })
}

impl Parser<'_> {
    #[inline]
    pub(super) fn convention(&mut self) -> Result<Convention> {
        if !self.cursor.peek().is_ascii_lowercase() || self.cursor.starts_with(b"float ") {
            return Ok(Convention::C);
        }
        let word = self.cursor.word();
        let convention = match word {
            b"ccc" | b"fastcc" | b"coldcc" | b"spir_func" => Convention::C,
            b"amdgpu_kernel" | b"spir_kernel" => Convention::Kernel,
            b"amdgpu_cs" => Convention::ComputeShader,
            b"amdgpu_ps" => Convention::PixelShader,
            b"amdgpu_gfx" => Convention::Graphics,
            [b'c', b'c', digits @ ..] if digits.iter().all(u8::is_ascii_digit) => return self.numbered_convention(),
            _ if word.ends_with(b"cc") || word.starts_with(b"amdgpu_") || word.starts_with(b"ptx_") => {
                Convention::Other(self.builder.module.names.add(word))
            }
            _ => return Ok(Convention::C),
        };
        self.cursor.skip(word.len());
        Ok(convention)
    }

    #[cold]
    fn numbered_convention(&mut self) -> Result<Convention> {
        self.cursor.skip(2);
        Ok(match self.cursor.number()? {
            0 | 8 | 9 | 75 => Convention::C,
            76 | 91 => Convention::Kernel,
            89 => Convention::PixelShader,
            90 => Convention::ComputeShader,
            100 => Convention::Graphics,
            number => Convention::Other(self.builder.module.names.add(format!("cc {number}").as_bytes())),
        })
    }

    /// The attributes and type of a function's result.
    pub(super) fn result(&mut self) -> Result<Parameter> {
        let mut result = Parameter::new(Type::VOID);
        self.parameter_attributes(&mut result)?;
        result.ty = if self.cursor.word() == b"void" { self.ty()? } else { self.value_type()? };
        Ok(result)
    }

    #[inline(always)]
    pub(super) fn parameter_attributes(&mut self, parameter: &mut Parameter) -> Result<()> {
        while matches!(self.cursor.peek(), b'a'..=b'e' | b'i' | b'n' | b'r' | b's' | b'w' | b'z' | b'"')
            && !self.cursor.byte(self.cursor.at + 1).is_ascii_digit()
            && self.parameter_attribute(parameter)?
        {}
        Ok(())
    }

    #[inline(never)]
    fn parameter_attribute(&mut self, parameter: &mut Parameter) -> Result<bool> {
        let word = self.cursor.word();
        let flag = match word {
            b"" => return self.string_attribute().map(|_| true),
            b"inreg" => ParameterFlags::IN_REG,
            b"zeroext" => ParameterFlags::ZERO_EXTEND,
            b"signext" => ParameterFlags::SIGN_EXTEND,
            b"noalias" => ParameterFlags::NO_ALIAS,
            b"readonly" => ParameterFlags::READ_ONLY,
            b"writeonly" => ParameterFlags::WRITE_ONLY,
            b"readnone" => ParameterFlags::READ_NONE,
            b"nonnull" => ParameterFlags::NON_NULL,
            b"byval" => ParameterFlags::BY_VALUE,
            b"byref" => ParameterFlags::BY_REFERENCE,
            b"sret" => ParameterFlags::STRUCT_RETURN,
            b"align" => {
                self.cursor.skip(word.len());
                parameter.align = Some(self.alignment()?.min(1 << 31) as u32);
                return Ok(true);
            }
            b"noundef"
            | b"captures"
            | b"nocapture"
            | b"nofree"
            | b"nofpclass"
            | b"range"
            | b"initializes"
            | b"dereferenceable"
            | b"dereferenceable_or_null"
            | b"immarg"
            | b"returned"
            | b"writable"
            | b"noext"
            | b"dead_on_unwind"
            | b"dead_on_return"
            | b"elementtype"
            | b"allocalign"
            | b"allocptr"
            | b"alignstack"
            | b"nofreeobj" => ParameterFlags::empty(),
            b"nest" | b"inalloca" | b"preallocated" | b"swiftself" | b"swiftasync" | b"swifterror" => {
                return Err(self.cursor.unsupported(format_args!("the attribute `{}`", self.cursor.token())));
            }
            _ => return Ok(false),
        };
        self.cursor.skip(word.len());
        parameter.flags |= flag;
        if flag.intersects(ParameterFlags::BY_VALUE | ParameterFlags::BY_REFERENCE | ParameterFlags::STRUCT_RETURN) {
            self.cursor.expect(b'(')?;
            let start = self.cursor;
            let pointee = self.ty()?;
            if !parameter.ty.is_pointer() || !self.builder.is_sized(pointee) {
                return Err(start.fault(Kind::InvalidIr, "this attribute needs a pointer to a type that has a size"));
            }
            parameter.pointee = Some(pointee);
            self.cursor.expect(b')')?;
        } else if self.cursor.peek() == b'(' {
            self.cursor.skip_group()?;
        }
        Ok(true)
    }

    /// `"key"` or `"key"="value"`
    fn string_attribute(&mut self) -> Result<StringAttribute> {
        let origin = self.cursor.origin();
        let key = self.cursor.string()?;
        let value = if self.cursor.eat(b'=') { self.cursor.string()? } else { Default::default() };
        let names = &mut self.builder.module.names;
        Ok(StringAttribute { key: names.add(&key), value: names.add(&value), origin })
    }

    /// `#N`
    fn group(&mut self) -> Option<AttributesId> {
        let cursor = &mut self.cursor;
        let (number, end) = (cursor.peek() == b'#').then(|| cursor.digits_at(cursor.at + 1))??;
        cursor.finish_token(end);
        let sets = &mut self.builder.module.attributes;
        Some(*self.groups.numbered.entry(number).or_insert_with(|| sets.push(Attributes::default())))
    }

    /// The attributes after a parameter list. One group alone is shared with its other users.
    #[inline]
    pub(super) fn function_attributes(&mut self) -> Result<AttributesId> {
        let first = self.group();
        if !matches!(self.cursor.peek(), b'a'..=b'z' | b'"' | b'#') {
            return Ok(first.unwrap_or(AttributesId::NONE));
        }
        self.inline_attributes(first)
    }

    #[inline(never)]
    fn inline_attributes(&mut self, first: Option<AttributesId>) -> Result<AttributesId> {
        let (mut attributes, mut more_groups, start) = (Attributes::default(), Vec::new(), self.cursor.at);
        loop {
            if let Some(group) = self.group() {
                more_groups.push(group);
            } else if self.cursor.is_at_label() || !self.function_attribute(&mut attributes)? {
                break;
            }
        }
        if self.cursor.at == start {
            return Ok(first.unwrap_or(AttributesId::NONE));
        }
        let set = self.builder.module.attributes.push(attributes);
        self.groups.merges.extend(first.into_iter().chain(more_groups).map(|group| (set, group)));
        Ok(set)
    }

    fn function_attribute(&mut self, attributes: &mut Attributes) -> Result<bool> {
        if self.cursor.peek() == b'"' {
            attributes.strings.push(self.string_attribute()?);
        } else if self.cursor.word() == b"denormal_fpenv" {
            self.denormal_environment(attributes)?;
        } else if let Some(flags) = self.cursor.keyword(function_flags) {
            attributes.flags |= flags;
            if self.cursor.peek() == b'(' {
                self.cursor.skip_group()?;
            } else if self.cursor.eat(b'=') {
                self.cursor.number()?;
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Reads `denormal_fpenv(output|input, float: output|input)` as the two strings that it replaced.
    fn denormal_environment(&mut self, attributes: &mut Attributes) -> Result<()> {
        let origin = self.cursor.origin();
        self.cursor.skip(self.cursor.word().len());
        self.cursor.expect(b'(')?;
        self.list(b')', |parser| {
            let cursor = &mut parser.cursor;
            let key =
                if cursor.eat_word(b"float") && cursor.eat(b':') { "denormal-fp-math-f32" } else { "denormal-fp-math" };
            let mut modes = Vec::new();
            while modes.is_empty() || cursor.eat(b'|') {
                let mode = cursor.keyword(|word| match word {
                    b"ieee" => Some("ieee"),
                    b"preservesign" => Some("preserve-sign"),
                    b"positivezero" => Some("positive-zero"),
                    b"dynamic" => Some("dynamic"),
                    _ => None,
                });
                modes.push(mode.ok_or_else(|| cursor.expected("a denormal mode"))?);
            }
            let names = &mut parser.builder.module.names;
            let (key, value) = (names.add(key.as_bytes()), names.add(modes.join(",").as_bytes()));
            attributes.strings.push(StringAttribute { key, value, origin });
            Ok(())
        })
    }

    /// What follows `attributes`.
    pub(super) fn group_definition(&mut self) -> Result<()> {
        let group = self.group().ok_or_else(|| self.cursor.expected("a group's number, such as `#0`"))?;
        self.cursor.expect(b'=')?;
        self.cursor.expect(b'{')?;
        let mut attributes = std::mem::take(&mut self.builder.module.attributes[group]);
        while !self.cursor.eat(b'}') {
            if self.cursor.eat_word(b"align") && self.cursor.eat(b'=') {
                attributes.align = Some(self.alignment()?);
            } else if !self.function_attribute(&mut attributes)? {
                return Err(self.cursor.expected("a function attribute or `}`"));
            }
        }
        self.builder.module.attributes[group] = attributes;
        Ok(())
    }

    pub(super) fn merge_groups(&mut self) {
        let sets = &mut self.builder.module.attributes;
        for &(set, group) in &self.groups.merges {
            let Attributes { flags, strings, align, .. } = sets[group].clone();
            sets[set].flags |= flags;
            sets[set].strings.extend(strings);
            sets[set].align = sets[set].align.max(align);
        }
    }
}
