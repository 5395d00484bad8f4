//! The few lines of a file that a report shows, made safe for a terminal and cut to a window around each label.

use std::ops::Range;

use codespan_reporting::files::{Error, Files};

use crate::read::text::BYTE_ORDER_MARK;

/// A line of more bytes than this is shown only in part.
const LONGEST_LINE: usize = 200;
/// How much of such a line is shown before a label, and how much from its start on.
const WINDOW: (usize, usize) = (50, 100);
/// The bytes from one count of characters to the next.
const STRETCH: usize = 512;

/// The text with each character that a terminal would act on, or that would reorder the line, written as an escape.
pub fn printable(text: &str) -> String {
    let is_hazard = |character: char| {
        character.is_control() && character != '\t'
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_hazard(character) { safe.extend(character.escape_default()) } else { safe.push(character) }
    }
    safe
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

fn count_characters(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| !is_continuation(byte)).count()
}

pub struct Lines<'a> {
    text: &'a [u8],
    starts: Vec<usize>,
    /// How many characters start before each stretch, so that many reports on one long line do not each count it.
    characters: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a [u8]) -> Lines<'a> {
        let first = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let breaks = memchr::memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n"));
        let starts = std::iter::once(first).chain(breaks.map(|at| at + 1)).collect();
        let mut characters = vec![0];
        for stretch in text.chunks_exact(STRETCH) {
            let count = if stretch.is_ascii() { STRETCH } else { count_characters(stretch) };
            characters.push(characters[characters.len() - 1] + count);
        }
        Lines { text, starts, characters }
    }

    /// The line and column of a byte, both from 1.
    pub fn locate(&self, at: usize) -> (usize, usize) {
        let line = self.starts.partition_point(|&start| start <= at).max(1);
        let before = |at: usize| self.characters[at / STRETCH] + count_characters(&self.text[at - at % STRETCH..at]);
        (line, 1 + before(at) - before(self.starts[line - 1].min(at)))
    }

    /// The bytes of a line, without the space at its end.
    pub fn range(&self, line: usize) -> Option<Range<usize>> {
        let start = *self.starts.get(line.checked_sub(1)?)?;
        let end = self.starts.get(line).copied().unwrap_or(self.text.len());
        Some(start..start + self.text[start..end].trim_ascii_end().len())
    }

    fn shown(&self, bytes: Range<usize>) -> String {
        printable(&String::from_utf8_lossy(&self.text[bytes]))
    }

    fn character_start(&self, mut at: usize, lowest: usize) -> usize {
        let lowest = lowest.max(at.saturating_sub(3));
        while at > lowest && self.text.get(at).is_some_and(|&byte| is_continuation(byte)) {
            at -= 1;
        }
        at
    }
}

/// What stands in for a file when a report is drawn.
pub struct Snippet {
    name: String,
    text: String,
    /// The start of each line in `text`, and its number in the file.
    lines: Vec<(usize, usize)>,
    /// That of the first label.
    column: usize,
}

impl Snippet {
    /// Also gives where each of `labels` lies in the snippet. A label ends with its first line.
    pub fn new(name: &str, file: &Lines, labels: &[Range<usize>], column: usize) -> (Snippet, Vec<Range<usize>>) {
        let mut snippet = Snippet { name: printable(name), text: String::new(), lines: Vec::new(), column };
        let mut order: Vec<usize> = (0..labels.len()).collect();
        order.sort_by_key(|&index| labels[index].start);
        let (mut placed, mut window) = (vec![0..0; labels.len()], 0..0);
        let mut offset = 0;
        for index in order {
            let (label, number) = (&labels[index], file.locate(labels[index].start).0);
            let line = file.range(number).unwrap_or_default();
            let start = label.start.clamp(line.start, line.end);
            let previous = snippet.lines.last().map(|last| last.1);
            if previous != Some(number) || !window.contains(&start) {
                // Two lines that no label touches are drawn as a gap.
                if previous.is_some_and(|previous| previous + 1 < number) {
                    (0..2).for_each(|_| snippet.push_line(0, ""));
                }
                window = line.clone();
                if line.len() > LONGEST_LINE {
                    window.start = file.character_start(start.saturating_sub(WINDOW.0).max(line.start), line.start);
                    window.end = file.character_start((start + WINDOW.1).min(line.end), start);
                }
                let ellipsis = |is_cut| if is_cut { "…" } else { "" };
                let (before, after) = (ellipsis(window.start > line.start), ellipsis(window.end < line.end));
                offset = snippet.text.len() + before.len();
                snippet.push_line(number, &format!("{before}{}{after}", file.shown(window.clone())));
            }
            let place = |at: usize| {
                let at = file.character_start(at.clamp(start, window.end), window.start);
                snippet.text.floor_char_boundary(offset + file.shown(window.start..at).len())
            };
            placed[index] = place(start)..place(label.end);
        }
        (snippet, placed)
    }

    fn push_line(&mut self, number: usize, text: &str) {
        self.lines.push((self.text.len(), number));
        self.text.extend([text, "\n"]);
    }
}

pub struct Snippets(pub Vec<Snippet>);

impl<'a> Files<'a> for Snippets {
    type FileId = usize;
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, id: usize) -> Result<&'a str, Error> {
        Ok(&self.0[id].name)
    }

    fn source(&'a self, id: usize) -> Result<&'a str, Error> {
        Ok(&self.0[id].text)
    }

    fn line_index(&'a self, id: usize, at: usize) -> Result<usize, Error> {
        Ok(self.0[id].lines.partition_point(|line| line.0 <= at) - 1)
    }

    fn line_number(&'a self, id: usize, index: usize) -> Result<usize, Error> {
        Ok(self.0[id].lines[index].1)
    }

    fn column_number(&'a self, id: usize, _: usize, _: usize) -> Result<usize, Error> {
        Ok(self.0[id].column)
    }

    fn line_range(&'a self, id: usize, index: usize) -> Result<Range<usize>, Error> {
        let Snippet { text, lines, .. } = &self.0[id];
        Ok(lines[index].0..lines.get(index + 1).map_or(text.len(), |next| next.0))
    }
}
