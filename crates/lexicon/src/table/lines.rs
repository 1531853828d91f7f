//! Cutting text into lines, which end in LF, CR or both.

/// Where the line that holds `place` ends.
pub(crate) fn line_end(text: &str, place: usize) -> usize {
    let rest = &text.as_bytes()[place..];
    place + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
}

/// Where the line after the one that ends at `end` starts.
#[inline]
pub(crate) fn next_line(text: &str, end: usize) -> usize {
    if text.as_bytes()[end..].starts_with(b"\r\n") { end + 2 } else { end + 1 }
}

/// Where `part`, which is a slice of `text`, starts.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The lines that are not blank, each with its number, counted from 1.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    text: &'a str,
    /// Where the next line starts.
    pub(crate) start: usize,
    number: usize,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, start: 0, number: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(&first) = self.text.as_bytes().get(self.start) {
            self.number += 1;
            if first == b'\n' {
                self.start += 1;
                continue;
            }
            let end = line_end(self.text, self.start);
            let line = &self.text[self.start..end];
            self.start = next_line(self.text, end);
            if !line.trim_start().is_empty() {
                return Some((self.number, line));
            }
        }
        None
    }
}
