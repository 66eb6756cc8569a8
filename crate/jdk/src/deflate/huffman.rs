//! Huffman codes. Many codes are equally short, and the order of zlib's heap decides among them.

use super::block::BitWriter;

/// A symbol of length 0 has no code.
pub struct Code {
    pub lengths: Vec<u8>,
    /// Reversed, since a code's first bit is written first.
    words: Vec<u16>,
}

impl Code {
    /// Shorter codes come first, and those of one length are in the order of their symbols.
    pub fn with_lengths(lengths: Vec<u8>) -> Self {
        let mut next = [0u32; 17];
        for &length in lengths.iter().filter(|&&length| length > 0) {
            next[usize::from(length) + 1] += 1;
        }
        for length in 1..next.len() {
            next[length] = (next[length] + next[length - 1]) << 1;
        }
        let word = |&length: &u8| {
            let word = next[usize::from(length)];
            next[usize::from(length)] += 1;
            word.reverse_bits().unbounded_shr(32 - u32::from(length)) as u16
        };
        let words = lengths.iter().map(word).collect();
        Self { lengths, words }
    }

    /// The code for symbols that occur this often. It ends with its last symbol that has a length.
    pub fn for_counts(counts: &[u32], max_length: u8) -> Self {
        let mut tree = Tree::over(counts);
        let taken = tree.join();
        Self::with_lengths(tree.lengths(&taken, max_length))
    }

    /// In bits.
    pub fn cost(&self, counts: &[u32]) -> u32 {
        let pairs = counts.iter().zip(&self.lengths);
        pairs
            .map(|(count, &length)| count * u32::from(length))
            .sum()
    }

    pub fn write(&self, symbol: usize, bits: &mut BitWriter) {
        bits.write(self.words[symbol], self.lengths[symbol]);
    }
}

#[derive(Clone, Copy, Default)]
struct Node {
    weight: u32,
    height: u8,
    parent: usize,
}

struct Tree {
    /// The symbols come first.
    nodes: Vec<Node>,
    symbols: usize,
    /// The nodes that have no parent yet, the lightest on top.
    heap: Vec<usize>,
}

impl Tree {
    fn over(counts: &[u32]) -> Self {
        let mut heap: Vec<_> = (0..counts.len()).filter(|&it| counts[it] > 0).collect();
        let mut symbols = heap.last().map_or(0, |last| last + 1);
        // A tree needs two leaves.
        while heap.len() < 2 {
            heap.push(if symbols < 3 { symbols } else { 0 });
            symbols += usize::from(symbols < 3);
        }
        let leaf = |&count: &u32| Node {
            weight: count.max(1),
            ..Node::default()
        };
        Self {
            nodes: counts[..symbols].iter().map(leaf).collect(),
            symbols,
            heap,
        }
    }

    /// Gives the two lightest nodes a parent until one is left. Returns them in that order.
    fn join(&mut self) -> Vec<usize> {
        for place in (0..self.heap.len() / 2).rev() {
            self.sift_down(place);
        }
        let mut taken = Vec::new();
        while self.heap.len() > 1 {
            let first = self.heap.swap_remove(0);
            self.sift_down(0);
            let parent = self.nodes.len();
            let second = std::mem::replace(&mut self.heap[0], parent);
            let mut joined = Node::default();
            for child in [first, second] {
                self.nodes[child].parent = parent;
                joined.weight += self.nodes[child].weight;
                joined.height = joined.height.max(self.nodes[child].height + 1);
                taken.push(child);
            }
            self.nodes.push(joined);
            self.sift_down(0);
        }
        taken
    }

    fn sift_down(&mut self, mut place: usize) {
        let Self { nodes, heap, .. } = self;
        let rank = |node: usize| (nodes[node].weight, nodes[node].height);
        while 2 * place + 1 < heap.len() {
            let (left, right) = (2 * place + 1, 2 * place + 2);
            let goes_right = right < heap.len() && rank(heap[right]) <= rank(heap[left]);
            let child = if goes_right { right } else { left };
            if rank(heap[place]) <= rank(heap[child]) {
                break;
            }
            heap.swap(place, child);
            place = child;
        }
    }

    /// Each symbol's depth in the tree. If some are too deep, the lengths are shared out again.
    fn lengths(&self, taken: &[usize], max_length: u8) -> Vec<u8> {
        let mut depths = vec![0; self.nodes.len()];
        let mut too_deep = 0u32;
        for &node in taken.iter().rev() {
            let depth = depths[self.nodes[node].parent] + 1;
            too_deep += u32::from(depth > max_length);
            depths[node] = depth.min(max_length);
        }
        depths.truncate(self.symbols);
        if too_deep == 0 {
            return depths;
        }

        let max = usize::from(max_length);
        let mut leaves = [0; 16];
        for &depth in &depths {
            leaves[usize::from(depth)] += 1;
        }
        // A leaf moves down a level, and one that was too deep becomes its sibling.
        for _ in 0..too_deep.div_ceil(2) {
            let level = (1..max).rfind(|&level| leaves[level] > 0);
            let level = level.expect("the lowest level has room for every symbol");
            leaves[level] -= 1;
            leaves[level + 1] += 2;
            leaves[max] -= 1;
        }
        let mut length = max;
        for &symbol in taken.iter().filter(|&&node| node < self.symbols) {
            while leaves[length] == 0 {
                length -= 1;
            }
            leaves[length] -= 1;
            depths[symbol] = length as u8;
        }
        depths
    }
}
