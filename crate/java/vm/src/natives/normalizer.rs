//! `Normalizer`'s four forms, as of JDK 17's Unicode 13.

use unicode_normalization::UnicodeNormalization;

use crate::machine::Native;
use crate::natives;
use crate::unicode::{assigned, code_points, push_code_point};

pub const NORMALIZER: &[Native] = natives!(
    "java.text.Normalizer",
    (
        "private static String convert(String text, boolean isCompatible, boolean composes)",
        |env, text: &[u16], is_compatible: bool, composes: bool| {
            let normalized = normalize(text, is_compatible, composes);
            env.vm.charge(normalized.len() as u32);
            Ok(normalized)
        }
    ),
);

/// The crate knows a later Unicode, which never changes how an older character is normalized. So
/// it gets the runs between newer characters, and those stay as they are, as lone surrogates do.
fn normalize(text: &[u16], is_compatible: bool, composes: bool) -> Vec<u16> {
    let codes: Vec<u32> = code_points(text).collect();
    let mut normalized = Vec::with_capacity(text.len());
    for run in codes.split_inclusive(|&code| assigned(code).is_none()) {
        let known = run.iter().map_while(|&code| assigned(code));
        let push = |c: char| push_code_point(&mut normalized, c.into());
        match (is_compatible, composes) {
            (false, false) => known.nfd().for_each(push),
            (false, true) => known.nfc().for_each(push),
            (true, false) => known.nfkd().for_each(push),
            (true, true) => known.nfkc().for_each(push),
        }
        if let Some(&unknown) = run.last().filter(|&&code| assigned(code).is_none()) {
            push_code_point(&mut normalized, unknown);
        }
    }
    normalized
}
