//! Replacing the characters of a line by the ASCII characters that they mean, such as `♛` by `Q`.

/// The byte that replaces a black square such as `■`. It is an empty square on a chequered board, and
/// may mean anything elsewhere, so the readers must be able to tell it from other marks.
pub const SHADE: u8 = 0x7f;

/// Whether `bytes` is *plain*, and so needs no change. It may have only printable ASCII characters,
/// tabs and [`SHADE`].
pub fn is_plain_line(bytes: &[u8]) -> bool {
    // Unlike `all`, a fold does not stop early, so the compiler can test many bytes at once.
    bytes.iter().fold(true, |is_plain, byte| {
        is_plain & matches!(byte, b' '..=SHADE | b'\t')
    })
}

/// Whether `bytes` has only line feeds and the bytes that [`is_plain_line`] allows.
pub fn is_plain_text(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |is_plain, byte| {
        is_plain & matches!(byte, b' '..=SHADE | b'\t' | b'\n')
    })
}

/// Replaces each character of a line by its meaning in ASCII, and removes a terminal's colour codes.
/// If `keeps_letters`, letters such as `ç` stay as they are.
pub fn to_ascii(bytes: &[u8], keeps_letters: bool) -> Vec<u8> {
    let mut ascii = Vec::with_capacity(bytes.len());

    for chunk in bytes.utf8_chunks() {
        let not_utf8 = chunk.invalid().iter().copied().map(windows_1252);
        let mut characters = chunk.valid().chars().chain(not_utf8).peekable();

        while let Some(character) = characters.next() {
            match character {
                // A colour code such as `ESC[1;31m` ends with the first letter.
                '\x1b' if characters.next_if_eq(&'[').is_some() => {
                    characters.find(|&next| !next.is_ascii_digit() && next != ';');
                }
                ' '..='\x7f' | '\t' => ascii.push(character as u8),
                // Chinese and Japanese keyboards type these wide forms, which are in the order of ASCII.
                '！'..='～' => ascii.push((character as u32 - '！' as u32) as u8 + b'!'),
                letter if keeps_letters && letter.is_alphabetic() => {
                    ascii.extend(letter.encode_utf8(&mut [0; 4]).bytes());
                }
                _ => ascii.extend(meaning(character)),
            }
        }
    }
    ascii
}

/// The character of a byte that is not UTF-8. A Windows editor saves `·`, `…` and curly quotes as single
/// bytes.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91..=0x94 => '“',
        _ => byte.into(),
    }
}

/// The ASCII text that stands for a `character` that is not printable ASCII itself.
fn meaning(character: char) -> &'static [u8] {
    match character {
        '♛' | '♕' | '👑' => b"Q",
        '·' | '⋅' => b".",
        // A bullet is read as `o`, because both are used in the same way. Each is an empty square on
        // a board without dots, and may be anything on a board with dots.
        '•' | '∙' => b"o",
        '□' | '⬜' => b"_",
        '■' | '⬛' => &[SHADE],
        '…' => b"...",
        '×' | '✕' => b"x",
        '≥' => b">",
        '≤' => b"<",
        '≈' => b"~",
        '≠' => b"!=",
        '“' | '”' | '„' | '‘' | '’' => b"\"",
        '–' | '—' | '−' | '─' | '━' | '═' => b"-",
        '│' | '┃' | '║' => b"|",
        // The other box-drawing characters are corners and crossings.
        '\u{2500}'..='\u{257f}' => b"+",
        // These are invisible.
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\x1a' => b"",
        space if space.is_whitespace() => b" ",
        _ => b"?",
    }
}
