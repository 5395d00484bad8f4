//! Appends text and numbers to a buffer, without the cost of `std::fmt`.

pub(crate) struct Writer<'a>(pub &'a mut Vec<u8>);

impl Writer<'_> {
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    #[inline]
    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    pub fn hex(&mut self, number: impl Into<i64>) -> &mut Self {
        let number = number.into();
        self.text(if number < 0 { "-0x" } else { "0x" });
        let size = number.unsigned_abs();
        let digits = (0..=size.max(1).ilog2() / 4).rev();
        self.0.extend(digits.map(|digit| b"0123456789abcdef"[(size >> (4 * digit) & 15) as usize]));
        self
    }

    /// Numbers with commas between them.
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u32>) -> &mut Self {
        for (index, number) in numbers.into_iter().enumerate() {
            self.text(if index == 0 { "" } else { "," }).number(number);
        }
        self
    }
}
