//! `StringTokenizer`, which every word of a textbook's word count passes through.

use std::ops::Range;

use jdk::utf16::code_point_at;

use super::string::slice;
use crate::machine::{FromValue, Native, Outcome, Ref, Value, Vm};
use crate::natives;
use crate::unicode::code_points;
use crate::value::Kind;

pub const STRING_TOKENIZER: &[Native] = natives!(
    "java.util.StringTokenizer",
    ("public boolean hasMoreTokens()", |env, this: &Ref| {
        with_tokens(env.vm, this, |tokens, _| tokens.next_start().is_some())
    }),
    ("public int countTokens()", |env, this: &Ref| {
        with_tokens(env.vm, this, |tokens, _| tokens.count() as i32)
    }),
    ("public String nextToken()", |env, this: &Ref| {
        let vm = env.vm;
        let token = with_tokens(vm, this, |mut tokens, text| {
            let token = tokens.next();
            let end = token.as_ref().map_or(tokens.text.len(), |token| token.end);
            this.set(vm.tokenizer_slots().position, &Value::Int(end as i32));
            token.map(|token| slice(vm, text, token))
        })?;
        token.ok_or_else(|| vm.throw("java.util.NoSuchElementException", Value::Null))
    }),
);

/// `then` is also given the string that is being cut.
#[inline(always)]
fn with_tokens<T>(vm: &Vm, tokenizer: &Ref, then: impl FnOnce(Tokens, &Ref) -> T) -> Outcome<T> {
    let slots = vm.tokenizer_slots();
    let (text, delimiters) = (
        tokenizer.get_as(slots.text, Kind::Ref),
        tokenizer.get_as(slots.delimiters, Kind::Ref),
    );
    let delimiters: &[u16] = FromValue::from_value(&delimiters, vm)?;
    let tokens = Tokens {
        text: FromValue::from_value(&text, vm)?,
        delimiters,
        low_delimiters: delimiters
            .iter()
            .try_fold(0, |bits, &unit| Some(bits | bit(unit)?)),
        returns_delimiters: tokenizer.boolean_field(slots.returns_delimiters),
        position: tokenizer.int_field(slots.position) as usize,
    };
    Ok(then(tokens, FromValue::from_value(&text, vm)?))
}

struct Tokens<'a> {
    text: &'a [u16],
    delimiters: &'a [u16],
    /// A bit for each delimiter, if all are below 64, as white space and most punctuation are.
    low_delimiters: Option<u64>,
    returns_delimiters: bool,
    position: usize,
}

impl Tokens<'_> {
    #[inline(always)]
    fn next_start(&self) -> Option<usize> {
        let start = if self.returns_delimiters {
            self.position
        } else {
            self.end_of_run(self.position, true)
        };
        (start < self.text.len()).then_some(start)
    }

    /// Where a run of delimiters ends, or a run of anything else.
    #[inline(always)]
    fn end_of_run(&self, mut at: usize, of_delimiters: bool) -> usize {
        if let Some(bits) = self.low_delimiters {
            let is_in_run =
                |unit: &&u16| bit(**unit).is_some_and(|bit| bits & bit != 0) == of_delimiters;
            return at + self.text[at..].iter().take_while(is_in_run).count();
        }
        while let Some((code, length)) = code_point_at(self.text, at)
            && code_points(self.delimiters).any(|delimiter| delimiter == code) == of_delimiters
        {
            at += length;
        }
        at
    }
}

#[inline(always)]
fn bit(unit: u16) -> Option<u64> {
    1u64.checked_shl(unit.into())
}

impl Iterator for Tokens<'_> {
    type Item = Range<usize>;

    #[inline(always)]
    fn next(&mut self) -> Option<Range<usize>> {
        let start = self.next_start()?;
        let (_, first_length) = code_point_at(self.text, start)?;
        self.position = self.end_of_run(start, false).max(start + first_length);
        Some(start..self.position)
    }
}
