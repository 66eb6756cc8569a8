//! The body of each pick's `reduce` method. A group always has a value.

use std::collections::HashSet;

use engine::Result;
use engine::writable::{Stock, Writable};

use super::Call;
use super::arithmetic::{add, cast, to_double};
use crate::comparator::directed;
use crate::tuple::print_fields;
use crate::{FieldType, Tuple};

pub fn first(call: &mut Call, count: usize, swap: bool) -> Result<()> {
    for _ in 0..count {
        if call.next_value()?.is_none() {
            break;
        }
        call.write_pair(swap)?;
    }
    Ok(())
}

pub fn distinct(call: &mut Call) -> Result<()> {
    let mut seen = HashSet::new();
    while call.next_value()?.is_some() {
        if seen.insert(call.input.value().to_vec()) {
            call.write_pair(false)?;
        }
    }
    Ok(())
}

pub fn sum(call: &mut Call) -> Result<()> {
    let sums = sum_fields(call)?;
    call.write(&sums)
}

pub fn sum_fields(call: &mut Call) -> Result<Tuple> {
    let mut sums = Tuple(call.schema.value.0.iter().map(|&kind| cast(0.0, kind)).collect());
    while call.next_value()?.is_some() {
        let times = 1 + call.input.take_copies();
        sums.0.iter_mut().zip(&call.value.0).for_each(|(sum, term)| add(sum, term, times));
    }
    Ok(sums)
}

pub fn count(call: &mut Call, kind: FieldType) -> Result<()> {
    let mut count = 0;
    while call.input.next_value()? {
        count += 1 + call.input.take_copies();
    }
    call.write(&cast(f64::from(count), kind))
}

pub fn mean(call: &mut Call, field: usize, kind: FieldType) -> Result<()> {
    let (mut sum, mut count) = (0.0, 0.0);
    while let Some(value) = call.next_value()? {
        sum += to_double(&value.0[field]);
        count += 1.0;
    }
    call.write(&cast(sum / count, kind))
}

pub fn top(call: &mut Call, count: usize, field: Option<usize>, ascending: bool) -> Result<()> {
    let schema = &call.schema.value;
    let order = |a: &[u8], b: &[u8]| {
        directed(
            field.map_or_else(|| schema.compare(a, b), |field| schema.compare_field(field, a, b)),
            !ascending,
        )
    };
    let mut best: Vec<Vec<u8>> = Vec::new();
    while call.input.next_value()? {
        let value = call.input.value();
        let rank = best.partition_point(|earlier| order(earlier, value).is_le());
        if rank < count {
            best.insert(rank, value.into());
            best.truncate(count);
        }
    }
    best.iter().try_for_each(|value| call.write(&schema.read(value)))
}

pub fn min_max_mean(call: &mut Call, field: usize) -> Result<()> {
    let (mut min, mut max) = (Tuple::default(), Tuple::default());
    let (mut sum, mut count) = (0.0, 0.0);
    while let Some(value) = call.next_value()? {
        let number = &value.0[field];
        if count == 0.0 || number.compare(&min.0[field]).is_lt() {
            min.clone_from(value);
        }
        if count == 0.0 || number.compare(&max.0[field]).is_gt() {
            max.clone_from(value);
        }
        sum += to_double(number);
        count += 1.0;
    }
    for (label, result) in
        [("min\t", min), ("max\t", max), ("mean\t", Tuple(vec![Stock::Double(sum / count)]))]
    {
        let mut text = Vec::from(label);
        result.print(&mut text)?;
        call.write(&Stock::Text(text))?;
    }
    Ok(())
}

pub fn concat(call: &mut Call, separator: &str) -> Result<()> {
    let (mut text, mut between) = (String::new(), "");
    while let Some(value) = call.next_value()? {
        text += std::mem::replace(&mut between, separator);
        text += &(value as &dyn Writable).to_java_string()?;
    }
    call.write(&Stock::Text(text.into()))
}

pub fn join(call: &mut Call, left_tag: &str) -> Result<()> {
    let (mut lefts, mut rights) = (Vec::new(), Vec::new());
    while let Some(value) = call.next_value()? {
        let is_left = (&value.0[0] as &dyn Writable).to_java_string()?.contains(left_tag);
        if is_left { &mut lefts } else { &mut rights }.push(value.0[1..].to_vec());
    }
    for left in &lefts {
        for right in &rights {
            let mut text = Vec::new();
            print_fields(left.iter().chain(right), &mut text)?;
            call.write(&Stock::Text(text))?;
        }
    }
    Ok(())
}
