//! What generated code needs to know about the class of an object.
//!
//! It asks two kinds of question: "which method does this call run for you?", and "are you a subclass
//! of this class?". Each question has a number, and each layout has a table of answers by that
//! number. The runtime fills in an answer when it is first missed.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::mem::offset_of;

use java_compiler::leak;

const MAX_QUESTIONS: usize = 1024;
/// The answers about a subclass. Zero means that a question has not been answered.
pub const YES: usize = 1;
pub const NO: usize = 2;

type Table = [Cell<usize>; MAX_QUESTIONS];

/// The byte offset of an answer in a table. Question 0 is never answered. It stands for all those
/// after the last, which then go to the runtime every time.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(transparent)]
pub struct Question(pub usize);

pub struct Answers {
    table: Cell<&'static Table>,
    /// For an array, the question whether an object may be its element.
    pub(super) about_element: Cell<Question>,
}

impl Answers {
    pub(super) const TABLE: usize = offset_of!(Self, table);
    pub(super) const ABOUT_ELEMENT: usize = offset_of!(Self, about_element);
}

pub struct Questions {
    /// By the address of the method or the class.
    numbers: RefCell<HashMap<usize, Question>>,
    /// Shared by all the layouts that have no answer yet.
    blank: &'static Table,
}

impl Questions {
    pub(super) fn new() -> Self {
        Self {
            numbers: RefCell::default(),
            blank: new_table(),
        }
    }

    pub fn unanswered(&self) -> Answers {
        Answers {
            table: Cell::new(self.blank),
            about_element: Cell::default(),
        }
    }

    pub(super) fn about<T>(&self, subject: &'static T) -> Question {
        let mut numbers = self.numbers.borrow_mut();
        let next = Some(numbers.len() + 1).filter(|&next| next < MAX_QUESTIONS);
        let question = Question(next.unwrap_or(0) * size_of::<usize>());
        *numbers
            .entry(super::runtime::address(subject))
            .or_insert(question)
    }

    pub(super) fn answer(&self, answers: &Answers, question: Question, answer: usize) {
        if question == Question::default() {
            return;
        }
        if std::ptr::eq(answers.table.get(), self.blank) {
            answers.table.set(new_table());
        }
        answers.table.get()[question.0 / size_of::<usize>()].set(answer);
    }
}

fn new_table() -> &'static Table {
    leak([const { Cell::new(0) }; MAX_QUESTIONS])
}
