//! Text in any of the usual encodings, as the ASCII characters that it means.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const ESCAPE: u8 = 0x1b;

/// Yields ASCII only, with every line end as `\n`, and without a terminal's colour codes.
pub struct Characters<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The rest of a character that stands for several.
    owed: &'static [u8],
}

impl<R: Read> Characters<R> {
    /// A byte-order mark tells UTF-16 from UTF-8.
    pub fn new(input: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(input);
        Characters {
            input: BufReader::with_capacity(1 << 16, decoded),
            owed: b"",
        }
    }

    #[inline]
    pub fn next(&mut self) -> io::Result<Option<u8>> {
        loop {
            if let Some(&owed) = self.owed.split_off_first() {
                return Ok(Some(owed));
            }
            match self.byte_if(|_| true)? {
                Some(b'\r') => return self.byte_if(|byte| byte == b'\n').map(|_| Some(b'\n')),
                Some(ESCAPE) => self.skip_colour_code()?,
                Some(lead @ 0x80..) => match self.character(lead)? {
                    // Chinese and Japanese keyboards type these wide twins of ASCII.
                    wide @ '！'..='～' => {
                        return Ok(Some((wide as u32 - '！' as u32) as u8 + b'!'));
                    }
                    character => self.owed = meaning(character),
                },
                ascii => return Ok(ascii),
            }
        }
    }

    #[inline]
    fn byte_if(&mut self, wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        let byte = self
            .input
            .fill_buf()?
            .first()
            .copied()
            .filter(|&byte| wanted(byte));
        self.input.consume(usize::from(byte.is_some()));
        Ok(byte)
    }

    fn character(&mut self, lead: u8) -> io::Result<char> {
        let mut bytes = [lead; 4];
        let mut length = 1;
        while length < lead.leading_ones().min(4) as usize
            && let Some(byte) = self.byte_if(|byte| byte.leading_ones() == 1)?
        {
            bytes[length] = byte;
            length += 1;
        }
        // What is not UTF-8 is most likely from a Windows editor in western Europe.
        Ok(str::from_utf8(&bytes[..length])
            .ok()
            .and_then(|text| text.chars().next())
            .unwrap_or(match lead {
                0x85 => '…',
                0x91..=0x94 => '“',
                latin1 => latin1.into(),
            }))
    }

    fn skip_colour_code(&mut self) -> io::Result<()> {
        if self.byte_if(|byte| byte == b'[')?.is_some() {
            while self
                .byte_if(|byte| byte.is_ascii_digit() || byte == b';')?
                .is_some()
            {}
            self.byte_if(|byte| byte.is_ascii_alphabetic())?;
        }
        Ok(())
    }
}

fn meaning(character: char) -> &'static [u8] {
    match character {
        '♛' | '♕' | '👑' => b"Q",
        '·' | '•' | '∙' | '⋅' | '□' | '■' | '⬜' | '⬛' => b".",
        '…' => b"...",
        '×' | '✕' => b"x",
        '“' | '”' | '„' | '‘' | '’' => b"\"",
        '–' | '—' | '−' | '─' | '━' | '═' => b"-",
        '│' | '┃' | '║' => b"|",
        '\u{2500}'..='\u{257f}' => b"+",
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => b"",
        space if space.is_whitespace() => b" ",
        _ => b"?",
    }
}
