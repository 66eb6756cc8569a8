//! Allocation, and a collector that marks and sweeps.
//!
//! The heap is a list of blocks, and each block is cut into cells of one size. The free cells of a
//! size are linked through the first word after their headers. A large object has a block to itself.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ptr;

use super::{Frames, Object, Ref};
use crate::layout::{Layout, Shape};
use crate::value::Kind;

const BLOCK_BYTES: usize = 16 << 10;
/// Cell sizes go up by a word until the first of these, and by a larger step until the second.
const FINE_BYTES: usize = 256;
const LARGEST_CELL: usize = 2048;
const COARSE_STEP: usize = 128;
const WORD: usize = size_of::<u64>();
const CELL_SIZES: usize = FINE_BYTES / WORD + LARGEST_CELL / COARSE_STEP;
/// Between two collections the heap may double, or grow by this much if that is more.
const MIN_GROWTH: usize = 4 << 20;
const MAX_RESERVE: usize = 64 << 20;

pub struct Heap {
    pub frames: Frames,
    /// The address of the first free cell of each size.
    free: [Cell<usize>; CELL_SIZES],
    blocks: RefCell<Vec<Block>>,
    /// The objects that own a Rust value, each with the bytes that it stands for.
    opaques: RefCell<Vec<(usize, usize)>>,
    /// The bytes that the last collection kept, and the bytes that have been added since.
    live: Cell<usize>,
    grown: Cell<usize>,
}

struct Block {
    /// Only reached by its address.
    words: Vec<u64>,
    cell_bytes: usize,
}

impl Block {
    fn cells(&self) -> impl DoubleEndedIterator<Item = &Object> {
        let first = self.words.as_ptr().addr();
        let cells = 0..(size_of_val(&*self.words) - Heap::OVERHANG) / self.cell_bytes;
        // SAFETY: the cell is in this block, which is borrowed.
        cells.filter_map(move |nth| unsafe { Object::at(first + nth * self.cell_bytes) })
    }
}

impl Heap {
    /// So many bytes after the end of any object may be read, and written back unchanged.
    pub const OVERHANG: usize = 16;

    pub fn of_this_thread() -> &'static Self {
        thread_local!(static HEAP: &'static Heap = Box::leak(Box::new(Heap {
            frames: Frames::new(),
            free: [const { Cell::new(0) }; CELL_SIZES],
            blocks: RefCell::default(),
            opaques: RefCell::default(),
            live: Cell::new(0),
            grown: Cell::new(0),
        })));
        HEAP.with(|heap| *heap)
    }

    /// About what the objects take, with the garbage that has not been collected yet.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.live.get() + self.grown.get()
    }

    /// The size of the cell for a body of so many bytes, and the list of such cells unless it is
    /// large.
    #[inline(always)]
    pub fn cell_for(&self, body_bytes: usize) -> (usize, Option<&Cell<usize>>) {
        let bytes = body_bytes.max(WORD).checked_add(Object::BODY + WORD - 1);
        let bytes = bytes.expect("an object fits in memory") / WORD * WORD;
        if bytes <= FINE_BYTES {
            (bytes, Some(&self.free[bytes / WORD - 1]))
        } else if bytes <= LARGEST_CELL {
            let steps = bytes.div_ceil(COARSE_STEP);
            let list = &self.free[FINE_BYTES / WORD + steps - 1];
            (steps * COARSE_STEP, Some(list))
        } else {
            (bytes, None)
        }
    }

    /// The lists of the small cells, by the words in a body, from 1.
    pub fn fine_lists(&self) -> &[Cell<usize>] {
        &self.free[Object::BODY / WORD..FINE_BYTES / WORD]
    }

    /// An object whose fields or elements are all zero or null.
    #[inline(always)]
    pub fn allocate(&self, layout: &'static Layout, length: usize) -> Ref {
        assert!(!matches!(layout.shape, Shape::Opaque));
        self.take_cell(layout, length)
    }

    #[inline(always)]
    pub fn string(
        &self,
        layout: &'static Layout,
        length: usize,
        fill: impl FnOnce(&mut [u16]),
    ) -> Ref {
        assert!(matches!(layout.shape, Shape::Text));
        let string = self.take_cell(layout, length);
        // SAFETY: nothing else has the string yet.
        fill(unsafe { &mut *string.body(length) });
        string
    }

    /// `bytes` is about what the value holds outside the heap.
    pub fn opaque(&self, layout: &'static Layout, value: Box<dyn Any>, bytes: usize) -> Ref {
        assert!(matches!(layout.shape, Shape::Opaque));
        self.grow(bytes);
        let object = self.take_cell(layout, 0);
        // SAFETY: the body has room for a box, and holds none yet.
        unsafe {
            object
                .body::<Box<dyn Any>>(1)
                .cast::<Box<dyn Any>>()
                .write(value)
        };
        self.opaques.borrow_mut().push((object.address(), bytes));
        object
    }

    /// `Object.clone`. A string or a Rust value never changes, and so is its own copy.
    pub fn shallow_copy(&self, object: &Object) -> Ref {
        let layout = object.layout();
        if matches!(layout.shape, Shape::Text | Shape::Opaque) {
            return Ref::to(object);
        }
        let copy = self.take_cell(layout, object.length());
        let bytes = layout.body_bytes(object.length());
        let [from, to] = [object, &copy].map(|it| it.body::<u8>(bytes).cast::<u8>());
        // SAFETY: the two have the same layout and the same length.
        unsafe { ptr::copy_nonoverlapping(from, to, bytes) };
        copy
    }

    #[inline(always)]
    fn take_cell(&self, layout: &'static Layout, length: usize) -> Ref {
        let (bytes, list) = self.cell_for(layout.body_bytes(length));
        let address = match list {
            Some(list) if list.get() != 0 => list.get(),
            _ => self.refill(bytes, list),
        };
        // SAFETY: that is a free cell, which becomes a root before anything else can run.
        let object = unsafe { Object::at(address) }.expect("there is a free cell");
        if let Some(list) = list {
            list.set(next_free(object).take());
        }
        object.layout.set(Some(layout));
        object.length.set(length.try_into().expect("an int"));
        Ref::to(object)
    }

    /// Returns a free cell, which is the first of the list if there is one.
    #[cold]
    fn refill(&self, cell_bytes: usize, list: Option<&Cell<usize>>) -> usize {
        let bytes = list.map_or(cell_bytes, |_| BLOCK_BYTES);
        self.grow(bytes);
        let mut words = vec![0; (bytes + Self::OVERHANG) / WORD];
        let first = words.as_mut_ptr().expose_provenance();
        let block = Block { words, cell_bytes };
        if let Some(list) = list {
            for cell in block.cells().rev() {
                next_free(cell).set(list.replace(cell.address()));
            }
        }
        self.blocks.borrow_mut().push(block);
        first
    }

    fn grow(&self, bytes: usize) {
        if self.grown.get() > self.live.get().max(MIN_GROWTH) {
            self.collect();
        }
        let before = self.grown.replace(self.grown.get() + bytes);
        if before / MAX_RESERVE != self.grown.get() / MAX_RESERVE {
            self.reserve();
        }
    }

    /// Growing wasm's memory is slow, and Rust's allocator would do it for every few blocks. After
    /// this it has a large piece to cut them from.
    fn reserve(&self) {
        let bytes = self.live.get().clamp(4 * MIN_GROWTH, MAX_RESERVE);
        std::hint::black_box(Vec::<u8>::with_capacity(bytes));
    }

    pub fn collect(&self) {
        self.mark();
        let (owned_bytes, dead_values) = self.take_dead_values();
        self.live.set(owned_bytes + self.sweep());
        self.grown.set(0);
        self.reserve();
        // Their destructors are other people's code, so they run once the heap is whole again.
        drop(dead_values);
    }

    fn mark(&self) {
        let mut unvisited = Vec::new();
        let reach = |address: usize, unvisited: &mut Vec<_>| {
            // SAFETY: rules 1 and 2, and nothing is freed during this function.
            if let Some(object) = unsafe { Object::at(address) }
                && !object.is_marked.replace(true)
            {
                unvisited.push(object);
            }
        };
        for block in self.blocks.borrow().iter() {
            for held in block.cells().filter(|cell| cell.handles.get() > 0) {
                reach(held.address(), &mut unvisited);
            }
        }
        for address in self.frames.roots() {
            reach(address, &mut unvisited);
        }
        while let Some(object) = unvisited.pop() {
            let (kinds, fields) = object.fields();
            for (_, field) in kinds.iter().zip(fields).filter(|it| *it.0 == Kind::Ref) {
                reach(field.get() as usize, &mut unvisited);
            }
            for element in object.references() {
                reach(element.get(), &mut unvisited);
            }
        }
    }

    /// Also returns the bytes that the other values stand for.
    fn take_dead_values(&self) -> (usize, Vec<Box<dyn Any>>) {
        let mut opaques = self.opaques.borrow_mut();
        let mut dead = Vec::new();
        opaques.retain(|&(address, _)| {
            // SAFETY: an object stays in this list until here, where its box is read once.
            let object = unsafe { Object::at(address) }.expect("an object");
            if !object.is_marked.get() {
                dead.push(unsafe { object.body::<Box<dyn Any>>(1).cast::<Box<dyn Any>>().read() });
            }
            object.is_marked.get()
        });
        (opaques.iter().map(|(_, bytes)| bytes).sum(), dead)
    }

    /// Frees what is not marked, and returns the bytes of the rest.
    fn sweep(&self) -> usize {
        let mut blocks = self.blocks.borrow_mut();
        blocks.retain(|block| block.cells().any(|cell| cell.is_marked.get()));
        self.free.iter().for_each(|list| list.set(0));
        let mut live = 0;
        for block in blocks.iter() {
            let (_, list) = self.cell_for(block.cell_bytes - Object::BODY);
            for cell in block.cells().rev() {
                if cell.is_marked.replace(false) {
                    live += block.cell_bytes;
                } else if let Some(list) = list {
                    clear(cell, block.cell_bytes);
                    next_free(cell).set(list.replace(cell.address()));
                }
            }
        }
        live
    }
}

/// The link of a free cell.
#[inline(always)]
fn next_free(cell: &Object) -> &Cell<usize> {
    // SAFETY: every cell has a word after its header.
    unsafe { &(*cell.body(1))[0] }
}

fn clear(dead: &Object, cell_bytes: usize) {
    if dead.layout.take().is_some() {
        dead.hash.set(0);
        dead.length.set(0);
        // SAFETY: nothing can reach the object any more.
        unsafe { &mut *dead.body((cell_bytes - Object::BODY) / WORD) }.fill(0u64);
    }
}
