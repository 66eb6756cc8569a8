//! The JDK's `Deflater` at its default level, which is zlib's level 6.
//!
//! The format (RFC 1951) leaves many choices to a compressor, and each library makes its own. These
//! are zlib's, so that compressed files are Hadoop's to the byte.
//!
//! 1. The [`window`] finds, for each position, an earlier text that matches the text there.
//! 2. A match is taken unless the next position has a longer one. Other bytes become literals.
//! 3. Each 16,383 of those tokens are a [`block`], which is written in the shortest of three forms.
//!    One form has [`huffman`] codes of the block's own.

mod block;
mod huffman;
mod window;

use self::block::{BitWriter, Block};
use self::window::{MIN_LOOKAHEAD, Match, Window};

/// A match of this length is taken without a look at the next position.
const GOOD_ENOUGH: usize = 16;

/// Compresses one raw stream after another, with no header and no checksum.
#[derive(Default)]
pub struct Deflater {
    window: Window,
    block: Block,
    bits: BitWriter,
    /// What starts at the byte before the window's position, until we know whether to take it.
    held: Option<Token>,
}

#[derive(Clone, Copy)]
enum Token {
    Literal(u8),
    Match(Match),
}

impl Token {
    /// How many bytes of the text it stands for.
    fn length(self) -> usize {
        match self {
            Self::Literal(_) => 1,
            Self::Match(found) => found.length.into(),
        }
    }
}

impl Deflater {
    /// Takes bytes, and appends as much of the stream as is ready.
    pub fn push(&mut self, bytes: &[u8], stream: &mut Vec<u8>) {
        for piece in bytes.chunks(window::SIZE) {
            self.window.extend(piece);
            while self.window.lookahead() >= MIN_LOOKAHEAD {
                self.step();
            }
        }
        stream.append(&mut self.bits.bytes);
    }

    /// Appends the rest of the stream. The next push starts another.
    pub fn end(&mut self, stream: &mut Vec<u8>) {
        while self.window.lookahead() > 0 {
            self.step();
        }
        if let Some(token) = self.held.take() {
            self.block.add(token);
        }
        self.end_block(0, true);
        self.bits.align();
        stream.append(&mut self.bits.bytes);
        self.window.clear();
    }

    fn step(&mut self) {
        let held_length = self.held.map_or(0, Token::length);
        let byte = self.window.byte();
        let longer = self
            .window
            .advance((held_length < GOOD_ENOUGH).then_some(held_length));
        let current = longer.map_or(Token::Literal(byte), Token::Match);
        match (self.held.replace(current), longer) {
            (None, _) => {}
            (Some(taken @ Token::Match(_)), None) => {
                // The window has already passed two of its bytes.
                for _ in 2..held_length {
                    self.window.advance(None);
                }
                self.held = None;
                self.add(taken);
            }
            (Some(_), _) => self.add(Token::Literal(self.window.behind(2)[0])),
        }
    }

    fn add(&mut self, token: Token) {
        self.block.add(token);
        if self.block.is_full() {
            self.end_block(self.held.is_some().into(), false);
        }
    }

    /// `held_bytes` lie between the block's end and the window's position.
    fn end_block(&mut self, held_bytes: usize, is_last: bool) {
        let length = self.block.text_length();
        let text = self.window.behind(length + held_bytes);
        let whole_text = (text.len() == length + held_bytes).then(|| &text[..length]);
        std::mem::take(&mut self.block).write(whole_text, is_last, &mut self.bits);
    }
}
