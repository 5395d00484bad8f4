//! Metadata. Nodes are only indexed; the few attachments that bear on code are read once the whole module is known.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;
use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};
use wavelc_isel::ir::*;

use super::Parser;
use super::cursor::{Cursor, Identifier};

/// Where the body of each numbered node starts.
#[derive(Default)]
pub struct MetadataIndex {
    /// For the numbers that count up from 0, as printers give them.
    dense: Vec<u32>,
    sparse: FxHashMap<u32, u32>,
    /// Each function and instruction that has `!dbg`, in order, with the position of what follows that.
    pub(super) locations: Vec<(Origin, u32)>,
}

impl MetadataIndex {
    fn get(&self, number: u32) -> Option<u32> {
        self.dense.get(number as usize).or_else(|| self.sparse.get(&number)).copied()
    }

    /// The body of the node that `at` refers to or holds.
    pub(super) fn open<'a>(&self, at: Cursor<'a>) -> Result<Cursor<'a>> {
        let Some((number, _)) = at.digits_at(at.at + 1) else { return Ok(at) };
        let body = u32::try_from(number).ok().and_then(|number| self.get(number));
        let body = body.ok_or_else(|| at.fault(Kind::UndefinedName, format!("there is no metadata `!{number}`")))?;
        Ok(Cursor::new(at.text, body as usize))
    }
}

#[derive(Clone, Copy)]
pub enum Owner {
    Module,
    Symbol(Symbol),
    /// A value of the function with this index.
    Value(usize, Value),
}

pub struct Attachment<'a> {
    owner: Owner,
    /// Empty for an intrinsic's argument.
    kind: &'a [u8],
    node: usize,
}

impl Attachment<'_> {
    /// Names the instruction, which has no value yet while its attachments are read.
    pub fn settle(&mut self, instruction: Value) {
        if let Owner::Value(_, value @ Value::NONE) = &mut self.owner {
            *value = instruction;
        }
    }
}

/// What a node does to the value that it is attached to.
#[derive(Clone, Copy)]
enum Effect {
    Name(Name),
    Accuracy(Flags),
    Access(AccessFlags),
    Fence(AccessFlags),
}

/// An operand of a tuple.
enum Item<'a> {
    Text(Cow<'a, [u8]>),
    Node(usize),
    /// With its bits, if it is a scalar.
    Constant(Type, Option<u64>),
    Null,
}

impl Item<'_> {
    fn number(&self) -> Option<u64> {
        if let Item::Constant(_, bits) = self { *bits } else { None }
    }

    fn text(&self) -> &[u8] {
        if let Item::Text(text) = self { text } else { b"" }
    }
}

/// Moves past `!0`, `!"text"`, `!{…}` or `!DIThing(…)`.
#[inline(always)]
pub(super) fn skip_node(cursor: &mut Cursor) -> Result<()> {
    if cursor.peek() != b'!' {
        return Err(cursor.expected("metadata"));
    }
    let Some((_, end)) = cursor.digits_at(cursor.at + 1) else { return skip_body(cursor) };
    cursor.finish_token(end);
    Ok(())
}

fn skip_body(cursor: &mut Cursor) -> Result<()> {
    let start = *cursor;
    let name = start.word_at(start.at + 1);
    cursor.skip(1 + name.len());
    match (name.is_empty(), cursor.peek()) {
        (true, b'"') => cursor.string().map(drop),
        (true, b'{') | (false, b'(') => cursor.skip_group(),
        _ => Err(start.expected("metadata")),
    }
}

impl<'a> Parser<'a> {
    /// `!0 = …` or `!name = !{…}`
    pub(super) fn metadata_definition(&mut self) -> Result<()> {
        let start = self.cursor;
        let name = self.cursor.identifier(1)?;
        self.cursor.expect(b'=')?;
        self.cursor.eat_word(b"distinct");
        let node = self.cursor.at;
        match name {
            Identifier::Number(number) if self.metadata.get(number).is_some() => {
                return Err(start.fault(Kind::InvalidIr, format!("`!{number}` is defined twice")));
            }
            Identifier::Number(number) if number as usize == self.metadata.dense.len() => {
                self.metadata.dense.push(node as u32);
            }
            Identifier::Number(number) => drop(self.metadata.sparse.insert(number, node as u32)),
            Identifier::Text(Cow::Borrowed(
                kind @ (b"llvm.module.flags" | b"opencl.ocl.version" | b"llvm.printf.fmts"),
            )) => {
                self.attachments.push(Attachment { owner: Owner::Module, kind, node });
            }
            Identifier::Text(_) => {}
        }
        skip_node(&mut self.cursor)
    }

    /// `!kind node`. Gives the kind and the node's position.
    #[inline(always)]
    pub(super) fn attachment(&mut self) -> Result<(&'a [u8], usize)> {
        let kind = if self.cursor.starts_with(b"!dbg ") { b"dbg" } else { self.cursor.word_at(self.cursor.at + 1) };
        if self.cursor.peek() != b'!' || kind.is_empty() {
            return Err(self.cursor.expected("a metadata attachment"));
        }
        self.cursor.skip(1 + kind.len());
        let node = self.cursor.at;
        skip_node(&mut self.cursor).map(|()| (kind, node))
    }

    pub(super) fn attach_to(&mut self, owner: Owner) -> Result<()> {
        let (start, (kind, node)) = (self.cursor, self.attachment()?);
        if kind == b"associated" && self.current.is_some() {
            return Err(start.unsupported("a kernel's handle for enqueueing from the device (`!associated`)"));
        }
        if kind != b"dbg" {
            self.attachments.push(Attachment { owner, kind, node });
        } else if let Some(function) = self.current {
            self.metadata.locations.push((self.builder.module.symbols[function].origin, node as u32));
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn instruction_attachment(&mut self, inst: &mut Inst) -> Result<()> {
        let (kind, node) = self.attachment()?;
        let flags = match kind {
            b"dbg" => {
                self.metadata.locations.push((inst.origin, node as u32));
                return Ok(());
            }
            b"nontemporal" => AccessFlags::NONTEMPORAL,
            b"invariant.load" => AccessFlags::INVARIANT,
            b"amdgpu.noclobber" => AccessFlags::UNCLOBBERED,
            b"amdgpu.no.fine.grained.memory" => AccessFlags::NO_FINE_GRAINED,
            b"amdgpu.no.remote.memory" => AccessFlags::NO_REMOTE,
            b"amdgpu.ignore.denormal.mode" | b"atomic.ignore.denormal.mode" => AccessFlags::IGNORE_DENORMAL_MODE,
            b"fpmath" | b"mmra" | b"noalias.addrspace" => {
                self.attachments.push(Attachment {
                    owner: Owner::Value(self.functions.len(), Value::NONE),
                    kind,
                    node,
                });
                return Ok(());
            }
            _ => return Ok(()),
        };
        add_access_flags(inst, flags);
        Ok(())
    }

    /// What follows `metadata` in a call, as a constant that will hold the name that it gives.
    pub(super) fn metadata_argument(&mut self) -> Result<Value> {
        let node = self.cursor.at;
        let name = self.body.add(Inst::constant(Type::I32, 0).with_origin(self.cursor.origin()), &[]);
        if self.cursor.peek() == b'!' {
            self.attachments.push(Attachment { owner: Owner::Value(self.functions.len(), name), kind: b"", node });
            skip_node(&mut self.cursor)?;
        } else {
            self.typed_value()?;
        }
        Ok(name)
    }

    /// The operands of the node at this position. A string stands for itself, and a specialised node has none.
    fn items(&mut self, node: usize) -> Result<Vec<Item<'a>>> {
        self.cursor = self.metadata.open(Cursor::new(self.cursor.text, node))?;
        let mut items = Vec::new();
        self.cursor.expect(b'!')?;
        if self.cursor.peek() == b'"' {
            items.push(Item::Text(self.cursor.string()?));
        } else if self.cursor.eat(b'{') {
            self.list(b'}', |parser| parser.item().map(|item| items.push(item)))?;
        }
        Ok(items)
    }

    fn item(&mut self) -> Result<Item<'a>> {
        if self.cursor.starts_with(b"!\"") {
            self.cursor.skip(1);
            return self.cursor.string().map(Item::Text);
        }
        if self.cursor.peek() == b'!' {
            let node = self.cursor.at;
            return skip_node(&mut self.cursor).map(|()| Item::Node(node));
        }
        if self.cursor.eat_word(b"null") {
            return Ok(Item::Null);
        }
        let ty = self.value_type()?;
        let value = self.lone_constant(ty)?;
        Ok(Item::Constant(ty, self.body.function.values.constant(value)))
    }

    /// The operands of each node among `items`.
    fn children(&mut self, items: &[Item]) -> Result<Vec<Vec<Item<'a>>>> {
        let nodes = items.iter().filter_map(|item| if let Item::Node(node) = item { Some(*node) } else { None });
        nodes.map(|node| self.items(node)).collect()
    }

    pub(super) fn apply_attachments(&mut self) -> Result<()> {
        let symbols = self.builder.module.symbols.len();
        // Many instructions share a few nodes.
        let mut effects = FxHashMap::default();
        for Attachment { owner, kind, node } in std::mem::take(&mut self.attachments) {
            match owner {
                Owner::Module => self.apply_to_module(kind, node)?,
                Owner::Symbol(symbol) => self.items(node).map(|items| self.apply_to_symbol(symbol, kind, &items))?,
                Owner::Value(function, value) => {
                    let body = self.metadata.open(Cursor::new(self.cursor.text, node))?.at;
                    let effect = match effects.entry((kind, body)) {
                        Entry::Occupied(known) => *known.get(),
                        Entry::Vacant(new) => *new.insert(self.effect(kind, node)?),
                    };
                    let inst = &mut self.functions[function].values[value];
                    match effect {
                        Effect::Name(name) => inst.immediate = name.as_u32().into(),
                        Effect::Accuracy(flags) => inst.flags |= flags,
                        Effect::Fence(_) if inst.op != Op::Fence => {}
                        Effect::Access(flags) | Effect::Fence(flags) => add_access_flags(inst, flags),
                    }
                }
            }
        }
        match self.builder.module.symbols.get(Symbol::new(symbols)) {
            Some(stray) => Err(Diagnostic::new(Kind::UndefinedName, "this symbol is not declared").at(stray.origin)),
            None => Ok(()),
        }
    }

    fn apply_to_module(&mut self, kind: &[u8], list: usize) -> Result<()> {
        let (items, origin) = (self.items(list)?, Origin(list as u32));
        for node in self.children(&items)? {
            let module = &mut self.builder.module;
            match (kind, &node[..]) {
                (b"llvm.module.flags", [_, key, value]) if key.text().ends_with(b"_code_object_version") => {
                    module.code_object_version = value.number().map(|version| ((version / 100) as u32, origin));
                }
                (b"opencl.ocl.version", [major, minor, ..]) if module.opencl_version.is_none() => {
                    module.opencl_version = major.number().zip(minor.number()).map(<[u64; 2]>::from);
                }
                (b"llvm.printf.fmts", formats) => {
                    let format = formats.first().map(|format| module.names.add(format.text()));
                    module.printf_formats.get_or_insert_default().extend(format);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn apply_to_symbol(&mut self, symbol: Symbol, kind: &[u8], items: &[Item]) {
        let Module { symbols, names, .. } = &mut self.builder.module;
        let declaration = match &mut symbols[symbol].kind {
            GlobalKind::Function(declaration) => declaration,
            GlobalKind::Variable(variable) if kind == b"absolute_symbol" => {
                return variable.absolute_address = items.first().and_then(Item::number);
            }
            _ => return,
        };
        let sizes = || match items {
            [x, y, z] => Some([x.number()? as u32, y.number()? as u32, z.number()? as u32]),
            _ => None,
        };
        if kind == b"reqd_work_group_size" {
            return declaration.required_group_size = sizes();
        }
        let opencl = declaration.opencl.get_or_insert_default();
        let list = match (kind, items) {
            (b"work_group_size_hint", _) => return opencl.group_size_hint = sizes(),
            (b"vec_type_hint", [Item::Constant(ty, _), signed]) => {
                return opencl.vector_type_hint = Some((*ty, signed.number() != Some(0)));
            }
            (b"kernel_arg_name", _) => &mut opencl.names,
            (b"kernel_arg_type", _) => &mut opencl.types,
            (b"kernel_arg_base_type", _) => &mut opencl.base_types,
            (b"kernel_arg_access_qual", _) => &mut opencl.access_qualifiers,
            (b"kernel_arg_type_qual", _) => &mut opencl.type_qualifiers,
            _ => return,
        };
        *list = items.iter().map(|item| names.add(item.text())).collect();
    }

    fn effect(&mut self, kind: &[u8], node: usize) -> Result<Effect> {
        let items = self.items(node)?;
        let mut access = AccessFlags::empty();
        match (kind, &items[..]) {
            (b"", _) => return Ok(Effect::Name(self.builder.module.names.add(items.first().map_or(b"", Item::text)))),
            (b"fpmath", [Item::Constant(Type::F32, Some(bits))]) => {
                let (ulps, mut flags) = (f32::from_bits(*bits as u32), Flags::empty());
                flags.set(Flags::ULP_1, ulps >= 1.0);
                flags.set(Flags::ULP_2_5, ulps >= 2.5);
                return Ok(Effect::Accuracy(flags));
            }
            (b"noalias.addrspace", _) => {
                let private = Some(u64::from(Space::PRIVATE.0));
                let excludes = |range: &[Item]| (range[0].number()..range[1].number()).contains(&private);
                access.set(AccessFlags::NOT_PRIVATE, items.chunks_exact(2).any(excludes));
            }
            (b"mmra", _) => {
                for tag in self.children(&items)?.iter().chain([&items]) {
                    match tag.iter().map(Item::text).collect::<Vec<_>>()[..] {
                        [b"amdgpu-synchronize-as", b"local"] => access |= AccessFlags::FENCE_LOCAL,
                        [b"amdgpu-synchronize-as", b"global"] => access |= AccessFlags::FENCE_GLOBAL,
                        _ => {}
                    }
                }
                return Ok(Effect::Fence(access));
            }
            _ => {}
        }
        Ok(Effect::Access(access))
    }
}

fn add_access_flags(inst: &mut Inst, flags: AccessFlags) {
    if (Op::Load..=Op::Fence).contains(&inst.op) {
        let access = inst.access();
        inst.immediate = Access { flags: access.flags | flags, ..access }.to_bits();
    }
}
