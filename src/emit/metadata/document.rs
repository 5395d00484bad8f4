//! Writes maps and lists as YAML or as MessagePack, straight into a buffer.

use std::borrow::Cow;

use rmp::encode;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Yaml,
    MessagePack,
}

pub enum Value<'a> {
    /// The key is left out.
    Absent,
    Number(u64),
    Flag(bool),
    /// A word that is known to need no quotes.
    Word(&'static str),
    Text(Cow<'a, [u8]>),
    List(Vec<Value<'a>>),
    /// So many items of a list, already written.
    Items(usize, &'a [u8]),
}

impl From<u32> for Value<'_> {
    fn from(number: u32) -> Self {
        Value::Number(number.into())
    }
}

impl<'a, T: Into<Value<'a>>> From<Option<T>> for Value<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Value::Absent, Into::into)
    }
}

impl<'a> From<&'a [u8]> for Value<'a> {
    fn from(text: &'a [u8]) -> Self {
        Value::Text(text.into())
    }
}

impl From<[u32; 3]> for Value<'_> {
    fn from(sizes: [u32; 3]) -> Self {
        Value::List(sizes.map(Value::from).into())
    }
}

/// In YAML, the indentation of the keys of the root, of a kernel and of an argument.
pub const ROOT: usize = 0;
pub const KERNEL: usize = 4;
pub const ARGUMENT: usize = 8;
const SPACES: &[u8] = b"          ";

// Writing to a vector cannot fail, so the results of `rmp` are dropped.
impl Syntax {
    /// A map that is an item of a list. The keys must be sorted, as LLVM's are.
    #[inline]
    pub fn item(self, out: &mut Vec<u8>, indent: usize, fields: &[(&str, Value)]) {
        let present = || fields.iter().filter(|field| !matches!(field.1, Value::Absent));
        let start = out.len();
        self.begin_map(out, present().count());
        present().for_each(|(key, value)| self.field(out, indent, key, value));
        if self == Syntax::Yaml {
            out[start + indent - 2] = b'-';
        }
    }

    pub fn begin_map(self, out: &mut Vec<u8>, length: usize) {
        if self == Syntax::MessagePack {
            let _ = encode::write_map_len(out, length as u32);
        }
    }

    /// What follows the key of a list.
    pub fn begin_list(self, out: &mut Vec<u8>, length: usize) {
        match self {
            Syntax::MessagePack => drop(encode::write_array_len(out, length as u32)),
            Syntax::Yaml => out.extend_from_slice(if length == 0 { b" []\n" } else { b"\n" }),
        }
    }

    pub fn field(self, out: &mut Vec<u8>, indent: usize, key: &str, value: &Value) {
        match self {
            Syntax::MessagePack => drop(encode::write_str(out, key)),
            Syntax::Yaml => {
                out.extend_from_slice(&SPACES[..indent]);
                out.extend_from_slice(key.as_bytes());
                out.push(b':');
            }
        }
        self.value(out, indent, value);
    }

    fn value(self, out: &mut Vec<u8>, indent: usize, value: &Value) {
        let mut scalar = |text: &str| {
            out.push(b' ');
            out.extend_from_slice(text.as_bytes());
            out.push(b'\n');
        };
        match (self, value) {
            (_, Value::Absent) => {}
            (Syntax::Yaml, Value::Number(number)) => scalar(itoa::Buffer::new().format(*number)),
            (Syntax::Yaml, Value::Flag(flag)) => scalar(if *flag { "true" } else { "false" }),
            (Syntax::Yaml, Value::Word(word)) => scalar(word),
            (Syntax::Yaml, Value::Text(text)) => scalar(&yaml_string(String::from_utf8_lossy(text))),
            (Syntax::MessagePack, Value::Number(number)) => drop(encode::write_uint(out, *number)),
            (Syntax::MessagePack, Value::Flag(flag)) => drop(encode::write_bool(out, *flag)),
            (Syntax::MessagePack, Value::Word(word)) => drop(encode::write_str(out, word)),
            (Syntax::MessagePack, Value::Text(text)) => drop(encode::write_str(out, &String::from_utf8_lossy(text))),
            (_, Value::List(items)) => {
                self.begin_list(out, items.len());
                for item in items {
                    if self == Syntax::Yaml {
                        out.extend_from_slice(&SPACES[..indent + 2]);
                        out.push(b'-');
                    }
                    self.value(out, indent, item);
                }
            }
            (_, Value::Items(count, written)) => {
                self.begin_list(out, *count);
                out.extend_from_slice(written);
            }
        }
    }
}

/// Text in a form that neither YAML nor the assembler around it takes for anything else.
fn yaml_string(text: Cow<str>) -> Cow<str> {
    const OTHER_TYPES: [&str; 12] =
        ["y", "n", "on", "no", "yes", "off", "nan", "inf", "true", "null", "false", "infinity"];
    let is_plain = text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'-'))
        && !OTHER_TYPES.iter().any(|word| word.eq_ignore_ascii_case(&text));
    if is_plain {
        return text;
    }
    let mut quoted = String::from("!str \"");
    for character in text.chars() {
        match character {
            ' '..='~' if character != '"' && character != '\\' => quoted.push(character),
            _ => quoted += &format!("\\U{:08x}", u32::from(character)),
        }
    }
    (quoted + "\"").into()
}
