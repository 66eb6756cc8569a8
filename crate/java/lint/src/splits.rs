//! `String.split` takes a regex, drops the empty pieces at the end, and keeps the others. Where a
//! mapper splits its line by a constant, we can repeat that on the line that went wrong.

use java_compiler::ir::{Expr, ExprKind, Place};
use java_compiler::model::{Method, Variable};
use java_compiler::{Constant, Location, Program};
use java_hadoop::Parts;

use super::cut::{Cut, split};
use super::flow::Flow;
use super::tree::{Call, ClassExt, ExprExt, MethodExt, WorldExt, is_on};
use super::{Mistake, Pitfall, SplitFault};

const SPECIAL: &str = "|.$^*+?()[{\\";
/// The separators that a file may have, each with its regex as a Java literal.
const SEPARATORS: [(&str, &str); 9] = [
    ("\t", r#""\t""#),
    (",", r#"",""#),
    ("，", r#""，""#),
    (";", r#"";""#),
    ("；", r#""；""#),
    ("|", r#""\\|""#),
    (" ", r#""\\s+""#),
    ("\u{3000}", r#""\u3000""#),
    ("\u{a0}", r#""\u00a0""#),
];
/// The input formats whose values are whole lines.
const LINE_FORMATS: [&str; 4] = [
    ".TextInputFormat",
    ".NLineInputFormat",
    ".CombineTextInputFormat",
    ".DelegatingInputFormat",
];

/// Finds a separator that is meant as plain text, and is a regex with another meaning.
pub fn check(found: &mut Vec<Pitfall>, method: &'static Method) {
    let flow = Flow::of(method);
    for call in flow.body.calls().filter(is_split) {
        let regex = &call.arguments[1];
        let Some(separator) = flow.string(regex).filter(|text| is_misread(text)) else {
            continue;
        };
        let escape = |symbol| match symbol {
            ' ' => " ".into(),
            '\\' => r"\\\\".into(),
            _ => format!(r"\\{symbol}"),
        };
        let escaped: String = separator.chars().map(escape).collect();
        let example = format!("ab{separator}cd");
        let cut = split(&example, &separator, 0).map(|pieces| Cut::new(call_text(call), &pieces));
        let mistake = Mistake::RegexSeparator {
            separator,
            example,
            cut,
        };
        let pitfall = Pitfall::new(mistake, call.expr.span);
        found.push(pitfall.replacing(regex.span, format!("\"{escaped}\"")));
    }
}

fn is_split(call: &Call) -> bool {
    call.method.name == "split" && call.is_on("java.lang.String")
}

fn is_misread(regex: &str) -> bool {
    let is_escaped = regex.len() > 1 && regex.contains(['\\', '[']);
    regex == " | "
        || !regex.is_empty() && !is_escaped && regex.chars().all(|it| SPECIAL.contains(it))
}

fn call_text(call: Call) -> String {
    let arguments: Vec<_> = call.arguments[1..]
        .iter()
        .map(|it| it.span.text())
        .collect();
    format!("split({})", arguments.join(", "))
}

/// A mapper's split of its line.
pub struct LineSplit {
    pub(crate) flow: Flow,
    line: &'static Variable,
    call: Call,
    regex: String,
    pub(crate) limit: i32,
}

impl LineSplit {
    /// That of the job's mapper.
    pub fn of_job(program: Program, parts: &Parts) -> Option<Self> {
        let mapper = program.world.find_class(&parts.mapper)?;
        Self::of(mapper.own_implementation("map")?, parts)
    }

    /// That of the mapper whose code is at a place. A job may have one mapper for each input.
    pub fn around(program: Program, parts: &Parts, at: &Location) -> Option<Self> {
        let mut methods = program.world.used_methods().into_iter();
        let map = methods.find(|method| {
            method.implements("map") && method.code_tree().expressions().any(|it| is_on(it, at))
        })?;
        Self::of(map, parts)
    }

    fn of(map: &'static Method, parts: &Parts) -> Option<Self> {
        if !LINE_FORMATS
            .iter()
            .any(|it| parts.input_format.ends_with(it))
        {
            return None;
        }
        let flow = Flow::of(map);
        let line = *map.function().parameters.get(2)?;
        let mut splits = flow.body.calls().filter(is_split);
        let call = splits.find(|call| of_line(&flow, line, &call.arguments[0], "").is_some())?;
        let limit = match call.arguments.get(2).map(Expr::constant) {
            None => 0,
            Some(Some(Constant::Int(limit))) => limit,
            Some(_) => return None,
        };
        Some(Self {
            regex: flow.string(&call.arguments[1])?,
            flow,
            line,
            call,
            limit,
        })
    }

    /// Explains "Index `index` out of bounds for length `length`". `others` are lines of the same
    /// file.
    pub fn missing_piece(
        &self,
        at: &Location,
        line: &str,
        (index, length): (usize, usize),
        others: &[String],
    ) -> Option<Pitfall> {
        let pieces = self
            .pieces(line, self.limit)
            .filter(|it| it.len() == length)?;
        self.reads()
            .find(|(read, known)| is_on(read, at) && known.is_none_or(|known| known == index))?;
        let regex = self.call.arguments[1].span;
        if self.limit == 0 && self.pieces(line, -1)?.len() > index {
            let pitfall = self.bad(&pieces, SplitFault::DroppedTail);
            return Some(pitfall.replacing(regex, format!("{}, -1", regex.text())));
        }
        let is_trimmed = || split(line, &self.regex, -1).is_some_and(|all| all.len() > index);
        let fault = match is_trimmed() {
            true => SplitFault::Trimmed,
            false => SplitFault::TooFew { index },
        };
        let other = self.other_separator(line, index, others);
        Some(other.unwrap_or_else(|| self.bad(&pieces, fault)))
    }

    /// Explains why `cell` was not a number.
    pub fn bad_number(&self, at: &Location, line: &str, cell: &str) -> Option<Pitfall> {
        let pieces = self.pieces(line, self.limit)?;
        let is_cell = |index: usize| {
            pieces
                .get(index)
                .is_some_and(|piece| piece.trim() == cell.trim())
        };
        let on_line = self.flow.body.expressions().filter(|it| is_on(it, at));
        on_line
            .filter_map(|it| self.index_of(it))
            .find(|known| match *known {
                Some(index) => is_cell(index),
                None => (0..pieces.len()).any(is_cell),
            })?;
        let is_half_quoted =
            |piece: &String| piece.starts_with('"') && piece.matches('"').count() == 1;
        if pieces.iter().any(is_half_quoted) {
            return Some(self.bad(&pieces, SplitFault::InsideQuotes));
        }
        let pitfall = cell
            .is_empty()
            .then(|| self.bad(&pieces, SplitFault::EmptyPiece))?;
        Some(match self.regex == " " && !line.starts_with(' ') {
            true => pitfall.replacing(self.call.arguments[1].span, r#""\\s+""#),
            false => pitfall,
        })
    }

    /// Explains a mapper that wrote nothing, because it skips the lines that have too few pieces.
    pub fn nothing_written(&self, lines: &[String]) -> Option<Pitfall> {
        let index = self
            .reads()
            .filter_map(|(_, index)| index)
            .max()
            .filter(|&it| it > 0)?;
        self.other_separator(lines.first()?, index, lines)
            .filter(|pitfall| pitfall.fix.is_some())
    }

    /// The line has none of the code's separator, and enough of another. The fix is offered only if
    /// the other lines agree.
    fn other_separator(&self, line: &str, index: usize, others: &[String]) -> Option<Pitfall> {
        let is_uncut = |line: &str| self.pieces(line, -1).is_some_and(|it| it.len() == 1);
        let has_enough = |line: &str, separator| line.trim().matches(separator).count() >= index;
        let &(separator, literal) = SEPARATORS.iter().find(|(it, _)| has_enough(line, *it))?;
        let fault = SplitFault::OtherSeparator { separator };
        let pitfall = self.bad(
            &self.pieces(line, self.limit).filter(|_| is_uncut(line))?,
            fault,
        );
        let mut others = others.iter().filter(|line| !line.trim().is_empty());
        Some(
            match others.all(|line| is_uncut(line) && has_enough(line, separator)) {
                true => pitfall.replacing(self.call.arguments[1].span, literal),
                false => pitfall,
            },
        )
    }

    fn bad(&self, pieces: &[String], fault: SplitFault) -> Pitfall {
        let cut = self.cut(pieces);
        Pitfall::new(Mistake::BadSplit { cut, fault }, self.call.expr.span)
    }

    pub(crate) fn cut(&self, pieces: &[String]) -> Cut {
        Cut::new(call_text(self.call), pieces)
    }

    pub(crate) fn pieces(&self, line: &str, limit: i32) -> Option<Vec<String>> {
        let text = of_line(&self.flow, self.line, &self.call.arguments[0], line)?;
        split(&text, &self.regex, limit)
    }

    /// Each read of a piece, with its index if that is a constant.
    fn reads(&self) -> impl Iterator<Item = (&'static Expr, Option<usize>)> {
        let elements = (self.flow.body.expressions()).filter(|it| it.variable().is_none());
        elements.filter_map(|expr| Some((expr, self.index_of(expr)?)))
    }

    /// `None` unless the expression is one of the pieces.
    pub(crate) fn index_of(&self, expr: &'static Expr) -> Option<Option<usize>> {
        let ExprKind::Read(Place::Element(array, index)) = &self.flow.latest(expr).kind else {
            return None;
        };
        std::ptr::eq(self.flow.latest(array), self.call.expr).then(|| match index.constant() {
            Some(Constant::Int(index)) => usize::try_from(index).ok(),
            _ => None,
        })
    }
}

/// The value of a string expression, where the parameter `line` has this text. `None` unless it is
/// the line after a few plain changes.
fn of_line(flow: &Flow, line: &Variable, expr: &'static Expr, text: &str) -> Option<String> {
    let (start, steps) = steps_to(flow, expr);
    let is_line = start.variable() == Some(line) && !line.is_reassigned.get();
    is_line.then(|| after_steps(flow, &steps, text))?
}

/// The expression that a chain of the library's calls starts from, and those calls in their order.
pub fn steps_to(flow: &Flow, expr: &'static Expr) -> (&'static Expr, Vec<Call>) {
    let mut start = flow.latest(expr);
    let mut steps = Vec::new();
    while let Some(call) = Call::of(start).filter(|call| call.method.owner.is_library())
        && let Some(receiver) = call.receiver()
    {
        steps.insert(0, call);
        start = flow.latest(receiver);
    }
    (start, steps)
}

/// What these calls make of a text. `None` if one of them is not a plain change.
pub fn after_steps(flow: &Flow, steps: &[Call], text: &str) -> Option<String> {
    steps.iter().try_fold(text.to_owned(), |value, call| {
        Some(match (call.method.name, &call.arguments[1..]) {
            ("toString", []) => value,
            ("trim", []) => value.trim_matches(|it| it <= ' ').into(),
            ("toLowerCase", _) => value.to_lowercase(),
            ("toUpperCase", _) => value.to_uppercase(),
            ("replace", [old, new]) => value.replace(&flow.string(old)?, &flow.string(new)?),
            ("replaceAll", [regex, new]) => {
                let new = flow.string(new).filter(|it| !it.contains(['$', '\\']))?;
                let regex = flow.string(regex)?;
                // Splitting and joining again is the same, unless the regex can match nothing.
                let is_plain = split("\0\0", &regex, -1)?.iter().all(|it| it != "\0");
                is_plain.then_some(split(&value, &regex, -1)?.join(&new))?
            }
            _ => return None,
        })
    })
}
