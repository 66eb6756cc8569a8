//! A block of tokens, written as plain text, in the format's fixed codes, or in codes of its own.

use super::Token;
use super::huffman::Code;
use super::window::{MAX_MATCH, MIN_MATCH, Match};

const MAX_TOKENS: usize = (1 << 14) - 1;

/// Literals, the end of the block and the lengths of matches share one alphabet.
const END: usize = 256;
const LITERAL_SYMBOLS: usize = 286;
const DISTANCE_SYMBOLS: usize = 30;

/// A block's own codes are given by their lengths, which have a code of their own. Its lengths
/// are written in this order.
const LENGTH_ORDER: [u8; 19] = [
    16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15,
];
const REPEAT: usize = 16;
const FEW_ZEROS: usize = 17;
const MANY_ZEROS: usize = 18;

#[derive(Clone, Copy)]
enum Form {
    Stored,
    Fixed,
    Dynamic,
}

/// A symbol, and the plain bits that follow its code.
#[derive(Clone, Copy)]
struct Symbol {
    number: usize,
    extra: u16,
    extra_bits: u8,
}

impl Symbol {
    fn new(number: usize, extra: usize, extra_bits: u8) -> Self {
        Self {
            number,
            extra: extra as u16,
            extra_bits,
        }
    }

    /// The symbols from `first` on stand for ranges, which double in size after every `1 << kept`.
    fn for_range(first: usize, value: usize, kept: u32) -> Self {
        let shift = (value | 1).ilog2().saturating_sub(kept);
        let number = first + ((shift as usize) << kept) + (value >> shift);
        Self::new(number, value & ((1 << shift) - 1), shift as u8)
    }

    /// Its length and its distance.
    fn for_match(found: Match) -> [Self; 2] {
        let length = match found.length.into() {
            MAX_MATCH => Self::new(LITERAL_SYMBOLS - 1, 0, 0),
            length => Self::for_range(END + 1, length - MIN_MATCH, 2),
        };
        let distance = Self::for_range(0, usize::from(found.distance) - 1, 1);
        [length, distance]
    }

    fn write(self, code: &Code, bits: &mut BitWriter) {
        code.write(self.number, bits);
        bits.write(self.extra, self.extra_bits);
    }
}

#[derive(Default)]
pub struct Block {
    tokens: Vec<Token>,
}

impl Block {
    pub(super) fn add(&mut self, token: Token) {
        self.tokens.push(token);
    }

    pub fn is_full(&self) -> bool {
        self.tokens.len() == MAX_TOKENS
    }

    pub fn text_length(&self) -> usize {
        self.tokens.iter().map(|token| token.length()).sum()
    }

    /// Without its text, it cannot be stored plain.
    pub fn write(&self, text: Option<&[u8]>, is_last: bool, bits: &mut BitWriter) {
        let counts = Counts::of(&self.tokens);
        let (fixed, own) = (Codes::fixed(), Codes::for_counts(&counts));
        let description = Description::of(&own);
        let in_bytes = |cost: u32| (3 + cost).div_ceil(8) as usize;
        let fixed_bytes = in_bytes(fixed.cost(&counts));
        let own_bytes = in_bytes(description.cost() + own.cost(&counts));

        let mut start = |form: Form| bits.write(u16::from(is_last) | (form as u16) << 1, 3);
        if let Some(text) = text.filter(|text| text.len() + 4 <= fixed_bytes.min(own_bytes)) {
            start(Form::Stored);
            bits.align();
            bits.write(text.len() as u16, 16);
            bits.write(!(text.len() as u16), 16);
            bits.bytes.extend_from_slice(text);
        } else if fixed_bytes <= own_bytes {
            start(Form::Fixed);
            fixed.write(&self.tokens, bits);
        } else {
            start(Form::Dynamic);
            description.write(&own, bits);
            own.write(&self.tokens, bits);
        }
    }
}

struct Counts {
    literals: [u32; LITERAL_SYMBOLS],
    distances: [u32; DISTANCE_SYMBOLS],
    extra_bits: u32,
}

impl Counts {
    fn of(tokens: &[Token]) -> Self {
        let mut counts = Self {
            literals: [0; _],
            distances: [0; _],
            extra_bits: 0,
        };
        counts.literals[END] = 1;
        for &token in tokens {
            match token {
                Token::Literal(byte) => counts.literals[usize::from(byte)] += 1,
                Token::Match(found) => {
                    let [length, distance] = Symbol::for_match(found);
                    counts.literals[length.number] += 1;
                    counts.distances[distance.number] += 1;
                    counts.extra_bits += u32::from(length.extra_bits + distance.extra_bits);
                }
            }
        }
        counts
    }
}

struct Codes {
    literals: Code,
    distances: Code,
}

impl Codes {
    fn fixed() -> Self {
        let length = |symbol| match symbol {
            144..256 => 9,
            256..280 => 7,
            _ => 8,
        };
        Self {
            literals: Code::with_lengths((0..288).map(length).collect()),
            distances: Code::with_lengths(vec![5; DISTANCE_SYMBOLS]),
        }
    }

    fn for_counts(counts: &Counts) -> Self {
        Self {
            literals: Code::for_counts(&counts.literals, 15),
            distances: Code::for_counts(&counts.distances, 15),
        }
    }

    fn cost(&self, counts: &Counts) -> u32 {
        self.literals.cost(&counts.literals)
            + self.distances.cost(&counts.distances)
            + counts.extra_bits
    }

    fn write(&self, tokens: &[Token], bits: &mut BitWriter) {
        for &token in tokens {
            match token {
                Token::Literal(byte) => self.literals.write(byte.into(), bits),
                Token::Match(found) => {
                    let [length, distance] = Symbol::for_match(found);
                    length.write(&self.literals, bits);
                    distance.write(&self.distances, bits);
                }
            }
        }
        self.literals.write(END, bits);
    }
}

/// The lengths of a block's own codes, with runs of one length shortened.
struct Description {
    symbols: Vec<Symbol>,
    code: Code,
    /// That code's lengths in [`LENGTH_ORDER`], without the last zeros.
    lengths: Vec<u8>,
}

impl Description {
    fn of(codes: &Codes) -> Self {
        let mut symbols = Vec::new();
        for code in [&codes.literals, &codes.distances] {
            for run in code.lengths.chunk_by(u8::eq) {
                describe_run(run[0].into(), run.len(), &mut symbols);
            }
        }
        let mut counts = [0; LENGTH_ORDER.len()];
        for symbol in &symbols {
            counts[symbol.number] += 1;
        }
        let code = Code::for_counts(&counts, 7);
        let length = |&symbol: &u8| code.lengths.get(usize::from(symbol)).map_or(0, |&it| it);
        let mut lengths: Vec<_> = LENGTH_ORDER.iter().map(length).collect();
        while lengths.last() == Some(&0) {
            lengths.pop();
        }
        Self {
            symbols,
            code,
            lengths,
        }
    }

    fn cost(&self) -> u32 {
        let cost = |it: &Symbol| u32::from(self.code.lengths[it.number] + it.extra_bits);
        5 + 5 + 4 + 3 * self.lengths.len() as u32 + self.symbols.iter().map(cost).sum::<u32>()
    }

    fn write(&self, codes: &Codes, bits: &mut BitWriter) {
        bits.write((codes.literals.lengths.len() - END - 1) as u16, 5);
        bits.write(codes.distances.lengths.len() as u16 - 1, 5);
        bits.write(self.lengths.len() as u16 - 4, 4);
        for &length in &self.lengths {
            bits.write(length.into(), 3);
        }
        for symbol in &self.symbols {
            symbol.write(&self.code, bits);
        }
    }
}

fn describe_run(length: usize, mut left: usize, symbols: &mut Vec<Symbol>) {
    let plain = Symbol::new(length, 0, 0);
    // Only a length that has been given can be repeated.
    if length > 0 {
        symbols.push(plain);
        left -= 1;
    }
    while left > 0 {
        let (symbol, count) = match (length, left) {
            (_, ..3) => (plain, 1),
            (0, ..11) => (Symbol::new(FEW_ZEROS, left - 3, 3), left),
            (0, _) => (
                Symbol::new(MANY_ZEROS, left.min(138) - 11, 7),
                left.min(138),
            ),
            _ => (Symbol::new(REPEAT, left.min(6) - 3, 2), left.min(6)),
        };
        symbols.push(symbol);
        left -= count;
    }
}

/// Fills each byte from its lowest bit.
#[derive(Default)]
pub struct BitWriter {
    pub bytes: Vec<u8>,
    pending: u32,
    pending_bits: u8,
}

impl BitWriter {
    pub fn write(&mut self, value: u16, bits: u8) {
        self.pending |= u32::from(value) << self.pending_bits;
        self.pending_bits += bits;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.pending_bits -= 8;
        }
    }

    pub fn align(&mut self) {
        self.write(0, (8 - self.pending_bits) % 8);
    }
}
