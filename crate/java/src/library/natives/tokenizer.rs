//! `StringTokenizer`, which every word of a textbook's word count passes through.

use std::ops::Range;

use jvm::utf16::code_point_at;

use super::string::slice;
use crate::run::{FromValue, Object, Outcome, Ref, Value, Vm, natives};

/// The slots of `StringTokenizer`.
const TEXT: usize = 0;
const RETURNS_DELIMITERS: usize = 1;
const DELIMITERS: usize = 2;
const POSITION: usize = 3;

natives! {
"java.util.StringTokenizer":
    "public boolean hasMoreTokens()" =>
        |env, this: &Ref| with_tokens(env.vm, this, |_, tokens| Ok(tokens.next_start().is_some())),
    "public int countTokens()" => |env, this: &Ref| with_tokens(env.vm, this, |_, tokens| Ok(tokens.count() as i32)),
    "public String nextToken()" => |env, this: &Ref| with_tokens(env.vm, this, |text, mut tokens| {
        let token = tokens.next();
        this.set(POSITION, Value::Int(token.as_ref().map_or(tokens.text.len(), |token| token.end) as i32));
        let token = token.ok_or_else(|| env.vm.throw("java.util.NoSuchElementException", Value::Null))?;
        Ok(slice(env.vm, text, token))
    }),
}

#[inline]
fn with_tokens<T>(vm: &Vm, this: &Object, read: impl FnOnce(&Ref, Tokens) -> Outcome<T>) -> Outcome<T> {
    let (text, delimiters) = (this.get(TEXT), this.get(DELIMITERS));
    let tokens = Tokens {
        text: FromValue::from_value(&text, vm)?,
        delimiters: FromValue::from_value(&delimiters, vm)?,
        returns_delimiters: this.get(RETURNS_DELIMITERS).boolean(),
        position: this.get(POSITION).int() as usize,
    };
    read(FromValue::from_value(&text, vm)?, tokens)
}

struct Tokens<'a> {
    text: &'a [u16],
    delimiters: &'a [u16],
    returns_delimiters: bool,
    position: usize,
}

impl Tokens<'_> {
    fn next_start(&self) -> Option<usize> {
        let start =
            if self.returns_delimiters { self.position } else { self.end_of_run(self.position, true) };
        (start < self.text.len()).then_some(start)
    }

    /// Where a run of delimiters ends, or a run of anything else.
    fn end_of_run(&self, mut at: usize, of_delimiters: bool) -> usize {
        // As a rule every letter is above every delimiter.
        let highest = self.delimiters.iter().copied().max().unwrap_or(0);
        while let Some((code, length)) = code_point_at(self.text, at) {
            let is_delimiter = match code {
                ..0xd800 => code as u16 <= highest && self.delimiters.contains(&(code as u16)),
                _ => has_code_point(self.delimiters, code),
            };
            if is_delimiter != of_delimiters {
                break;
            }
            at += length;
        }
        at
    }
}

/// Half of a pair is not found.
fn has_code_point(text: &[u16], code: u32) -> bool {
    char::decode_utf16(text.iter().copied())
        .any(|found| found.map_or_else(|lone| lone.unpaired_surrogate().into(), u32::from) == code)
}

impl Iterator for Tokens<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        let start = self.next_start()?;
        let (_, first_length) = code_point_at(self.text, start)?;
        self.position = self.end_of_run(start, false).max(start + first_length);
        Some(start..self.position)
    }
}
