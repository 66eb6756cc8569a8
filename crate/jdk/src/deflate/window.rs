//! The text around the position that is being compressed, with an index of the part before it.
//!
//! The positions whose next three bytes have the same hash form a chain, the latest first. As in
//! zlib, 0 ends a chain, so the first byte of a stream is never matched.

pub const SIZE: usize = 1 << 15;
pub const MIN_MATCH: usize = 3;
pub const MAX_MATCH: usize = 258;
/// With this much text ahead, no later text can change what is found.
pub const MIN_LOOKAHEAD: usize = MAX_MATCH + MIN_MATCH + 1;
const MAX_DISTANCE: usize = SIZE - MIN_LOOKAHEAD;
/// From further back, the shortest match costs more than its literals.
const MAX_SHORT_DISTANCE: u16 = 4096;

/// How many links of a chain are tried. It is a quarter of that to beat a match of [`GOOD_LENGTH`].
const MAX_TRIES: usize = 128;
const GOOD_LENGTH: usize = 8;
/// A match of this length ends the search.
const NICE_LENGTH: usize = 128;

#[derive(Clone, Copy)]
pub struct Match {
    pub length: u16,
    pub distance: u16,
}

pub struct Window {
    text: Vec<u8>,
    position: usize,
    /// The start of each hash's chain.
    latest: Vec<u16>,
    /// The next link after each position, by that position modulo [`SIZE`].
    earlier: Vec<u16>,
}

impl Default for Window {
    fn default() -> Self {
        Self {
            text: Vec::new(),
            position: 0,
            latest: vec![0; SIZE],
            earlier: vec![0; SIZE],
        }
    }
}

impl Window {
    pub fn clear(&mut self) {
        self.text.clear();
        self.position = 0;
        self.latest.fill(0);
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        self.text.extend_from_slice(bytes);
    }

    pub fn lookahead(&self) -> usize {
        self.text.len() - self.position
    }

    pub fn byte(&self) -> u8 {
        self.text[self.position]
    }

    /// The last bytes before the position, as far as they are still kept.
    pub fn behind(&self, count: usize) -> &[u8] {
        &self.text[self.position.saturating_sub(count)..self.position]
    }

    /// Indexes the position and moves on by one. If a length is given, it also returns a match at
    /// that position that is longer.
    #[inline]
    pub fn advance(&mut self, length_to_beat: Option<usize>) -> Option<Match> {
        if self.position > SIZE + MAX_DISTANCE {
            self.slide();
        }
        let at = self.position;
        self.position += 1;
        let &[a, b, c] = self.text[at..].first_chunk()?;
        let hash = (usize::from(a) << 10 ^ usize::from(b) << 5 ^ usize::from(c)) % SIZE;
        let chain = std::mem::replace(&mut self.latest[hash], at as u16);
        self.earlier[at % SIZE] = chain;
        self.search(at, chain.into(), length_to_beat?.max(MIN_MATCH - 1))
    }

    fn search(&self, at: usize, mut link: usize, mut best_length: usize) -> Option<Match> {
        let wanted = &self.text[at..self.text.len().min(at + MAX_MATCH)];
        if link == 0 || at - link > MAX_DISTANCE || best_length >= wanted.len() {
            return None;
        }
        let is_good = best_length >= GOOD_LENGTH;
        let mut best = None;
        for _ in 0..if is_good { MAX_TRIES / 4 } else { MAX_TRIES } {
            let candidate = &self.text[link..];
            if candidate[best_length] == wanted[best_length] {
                let pairs = candidate.iter().zip(wanted);
                let length = pairs.take_while(|(a, b)| a == b).count();
                if length > best_length {
                    best_length = length;
                    best = Some(Match {
                        length: length as u16,
                        distance: (at - link) as u16,
                    });
                    if length >= NICE_LENGTH.min(wanted.len()) {
                        break;
                    }
                }
            }
            link = self.earlier[link % SIZE].into();
            if link <= at.saturating_sub(MAX_DISTANCE) {
                break;
            }
        }
        best.filter(|best| best_length > MIN_MATCH || best.distance <= MAX_SHORT_DISTANCE)
    }

    /// Forgets the oldest text, so that every position fits in 16 bits.
    #[cold]
    fn slide(&mut self) {
        self.text.drain(..SIZE);
        self.position -= SIZE;
        for link in self.latest.iter_mut().chain(&mut self.earlier) {
            *link = link.saturating_sub(SIZE as u16);
        }
    }
}
