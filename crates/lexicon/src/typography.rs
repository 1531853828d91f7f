//! Undoing what word processors and web pages do to text that was typed.

/// The text with straight quotes, ordinary spaces and LF between its lines.
pub fn as_typed(text: &str) -> String {
    let plain = |character| match character {
        '\r' => '\n',
        '\u{a0}' => ' ',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        other => other,
    };
    text.replace("\r\n", "\n").chars().map(plain).collect()
}
