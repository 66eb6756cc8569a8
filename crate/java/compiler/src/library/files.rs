//! Reads and parses the library's files, each at most once.
//!
//! Their text is left out of the wasm, so that a page downloads only what its program uses.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use super::Archive;
use crate::source::SourceFile;
use crate::syntax;
use crate::syntax::ast::Unit;

/// Gives a file's text by its path within its archive.
type Reader = Box<dyn Fn(&str) -> String>;

thread_local! {
    static READER: OnceCell<Reader> = const { OnceCell::new() };
    static TEXTS: RefCell<HashMap<String, &'static str>> = RefCell::default();
    static UNITS: RefCell<HashMap<String, &'static Unit>> = RefCell::default();
}

/// Sets where this thread gets the library's files. Only the first call has an effect.
///
/// Without it, they are read from each archive's folder, which suits tests.
pub fn read_library_with(reader: Reader) {
    READER.with(|cell| {
        cell.get_or_init(|| reader);
    });
}

impl Archive {
    /// The text of one of its files.
    pub fn read(&self, path: &str) -> &'static str {
        if let Some(text) = TEXTS.with_borrow(|texts| texts.get(path).copied()) {
            return text;
        }
        let text = READER.with(|reader| match reader.get() {
            Some(read) => read(path),
            None => self.read_from_disk(path),
        });
        let text: &str = text.leak();
        TEXTS.with_borrow_mut(|texts| texts.insert(path.into(), text));
        text
    }

    fn read_from_disk(&self, path: &str) -> String {
        if cfg!(target_family = "wasm") {
            unreachable!("JavaScript supplies the library");
        }
        std::fs::read_to_string(format!("{}/{path}", self.folder))
            .unwrap_or_else(|error| panic!("cannot read the library's {path}: {error}"))
    }

    pub(super) fn parse(&self, path: &str) -> &'static Unit {
        if let Some(unit) = UNITS.with_borrow(|units| units.get(path).copied()) {
            return unit;
        }
        let file = SourceFile::new(path.into(), self.read(path), true);
        let unit = &syntax::parse(file).expect("the library parses").leak()[0];
        UNITS.with_borrow_mut(|units| units.insert(path.into(), unit));
        unit
    }
}
