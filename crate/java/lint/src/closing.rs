//! An output that the program opens and never closes. What it writes waits in a buffer, and only
//! `close` empties that. Hadoop closes the job's own output, and no other.

use java_compiler::ir::{Expr, ExprKind, Place, Stmt};
use java_compiler::model::{Class, Method, Type};

use super::flow::{Change, Effect, Flow, Holder};
use super::reach::Reach;
use super::tree::{Call, ClassExt, ExprExt, MethodExt, Node};
use super::{Mistake, Pitfall};

/// Outputs whose `flush` leaves bytes in the buffers of Hadoop's file system.
const HADOOP_OUTPUTS: [&str; 6] = [
    "org.apache.hadoop.mapreduce.lib.output.MultipleOutputs",
    "org.apache.hadoop.mapred.lib.MultipleOutputs",
    "org.apache.hadoop.fs.FSDataOutputStream",
    "org.apache.hadoop.io.SequenceFile$Writer",
    "org.apache.hadoop.io.MapFile$Writer",
    "org.apache.hadoop.io.compress.CompressionOutputStream",
];
const JAVA_BUFFERS: [&str; 3] = [
    "java.io.BufferedWriter",
    "java.io.OutputStreamWriter",
    "java.io.BufferedOutputStream",
];
const PRINT_WRITER: &str = "java.io.PrintWriter";
const WRITING: [&str; 6] = [
    "write",
    "print",
    "append",
    "format",
    "newLine",
    "getCollector",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Buffer {
    /// `flush` empties it.
    Java,
    Hadoop,
}

pub fn check(found: &mut Vec<Pitfall>, program: &Reach) {
    let mut seen = Vec::new();
    for &method in &program.methods {
        let flow = Flow::of(method);
        for change in flow.changes() {
            if let Some(buffer) = opened(method, &flow, &change)
                && !seen.contains(&change.holder)
                && is_left_open(program, change.holder, buffer)
            {
                seen.push(change.holder);
                found.push(unclosed(method, &change));
            }
        }
    }
}

/// The buffer of the output that is opened here, if one is.
fn opened(method: &'static Method, flow: &Flow, change: &Change) -> Option<Buffer> {
    if change.effect != Effect::Assign || change.holder.name().is_empty() {
        return None;
    }
    let value = change.value()?;
    // An output format opens its streams, and leaves them to its record writer.
    if method.is_constructor() && method.owner.plays("RecordWriter") && value.variable().is_some() {
        return buffer_of(value.ty.class()?).filter(|_| change.holder.field().is_some());
    }
    buffer_made_by(flow, value)
}

fn buffer_made_by(flow: &Flow, value: &'static Expr) -> Option<Buffer> {
    let call = Call::making(value).filter(|call| call.method.owner.is_library())?;
    let class = value.bare().ty.class()?;
    if !call.method.is_constructor() {
        let opens = ["create", "append", "newBuffered"];
        let is_opening = opens.iter().any(|it| call.method.name.starts_with(it));
        return buffer_of(class).filter(|_| is_opening && !call.is_on("java.io.Writer"));
    }
    if !["java.io.Writer", "java.io.OutputStream"]
        .iter()
        .any(|it| class.extends(it))
    {
        return buffer_of(class);
    }
    // A wrapper has the buffers of what it wraps too, unless that is also used by its own name.
    let wrapped = call.arguments.get(1)?;
    let inner = match wrapped.variable() {
        None => buffer_made_by(flow, wrapped),
        Some(variable) => {
            let is_read = |it: &&Expr| matches!(it.kind, ExprKind::Read(Place::Variable(it)) if it == variable);
            let is_only_wrapped = flow.body.expressions().filter(is_read).count() == 1;
            let made =
                Some(flow.latest(wrapped)).filter(|it| is_only_wrapped && it.variable().is_none());
            made.and_then(|made| buffer_made_by(flow, made))
        }
    };
    // A PrintWriter has a buffer unless it is given a Writer, or is told to flush each line.
    let is_buffering_printer = class.extends(PRINT_WRITER)
        && call.method.parameters.last() != Some(&Type::BOOLEAN)
        && !wrapped
            .ty
            .class()
            .is_some_and(|it| it.extends("java.io.Writer"));
    let own = buffer_of(class).or(is_buffering_printer.then_some(Buffer::Java));
    own.max(inner)
}

fn buffer_of(class: &'static Class) -> Option<Buffer> {
    let is_among = |names: &[&str]| names.iter().any(|name| class.extends(name));
    if is_among(&HADOOP_OUTPUTS) {
        Some(Buffer::Hadoop)
    } else {
        is_among(&JAVA_BUFFERS).then_some(Buffer::Java)
    }
}

/// Whether it is written to, and every use of it is one that certainly leaves it open. Passing it
/// anywhere, as a `try` with resources also does, may close it.
fn is_left_open(program: &Reach, holder: Holder, buffer: Buffer) -> bool {
    let is_it =
        |expr: &Expr| matches!(&expr.kind, ExprKind::Read(it) if Holder::of(it) == Some(holder));
    let calls: Vec<_> = program
        .calls()
        .filter(|call| call.receiver().is_some_and(is_it))
        .collect();
    let null_tests = program.expressions().filter(|expr| {
        matches!(&expr.kind, ExprKind::Binary(_, left, right) if is_it(left) || is_it(right))
    });
    let uses = program.expressions().filter(|expr| is_it(expr));
    let saves = |call: &Call| match call.method.name {
        "close" | "hflush" | "hsync" | "sync" | "syncFs" => true,
        "flush" | "checkError" => buffer == Buffer::Java,
        _ => false,
    };
    // `out.append(text).close()` closes it too.
    let is_chained = program.calls().filter(saves).any(|call| {
        let inner = call.receiver().and_then(Call::of);
        inner.is_some_and(|inner| Node::Expr(inner.expr).expressions().any(is_it))
    });
    let writes = |call: &Call| WRITING.iter().any(|it| call.method.name.starts_with(it));
    uses.count() == calls.len() + null_tests.count()
        && calls.iter().any(writes)
        && !calls.iter().any(saves)
        && !is_chained
}

fn unclosed(method: &'static Method, change: &Change) -> Pitfall {
    let name = change.holder.name();
    let class = method.owner;
    let is_new_task = ["Mapper", "Reducer"]
        .iter()
        .any(|role| class.extends(&format!("org.apache.hadoop.mapreduce.{role}")));
    let is_old_task = !is_new_task && (class.plays("Mapper") || class.plays("Reducer"));
    let ending = match change.holder {
        Holder::Variable(_) => None,
        Holder::Field(_) if is_new_task => Some("cleanup"),
        Holder::Field(_) => (is_old_task || class.plays("RecordWriter")).then_some("close"),
    };
    let mistake = Mistake::NeverClosed {
        name: name.into(),
        ending,
    };
    let pitfall = Pitfall::new(mistake, change.expr.span);
    let close = format!("{name}.close();");
    let Some(ending) = ending else {
        return after_last_use(pitfall, method, change.holder, &close);
    };
    // A field that is opened for each record holds only the last output at the end.
    if ["map", "reduce", "write"].contains(&method.name) {
        return pitfall;
    }
    let head = match is_new_task {
        true => {
            "protected void cleanup(Context context) throws java.io.IOException, InterruptedException"
        }
        false => "public void close() throws java.io.IOException",
    };
    match class.declared(ending).find(|it| it.implements(ending)) {
        Some(own) => pitfall.ending(own, &close),
        None => pitfall.adding_to(class, &format!("@Override\n{head} {{\n    {close}\n}}")),
    }
}

/// Adds a statement after the last one that uses a variable, in the block that declares it.
fn after_last_use(
    pitfall: Pitfall,
    method: &'static Method,
    holder: Holder,
    text: &str,
) -> Pitfall {
    let Holder::Variable(variable) = holder else {
        return pitfall;
    };
    let block = method.code_tree().statements().find_map(|it| match it {
        Stmt::Block(block) => (block.iter())
            .any(|it| matches!(it, Stmt::Declare(other, _) if *other == variable))
            .then_some(block),
        _ => None,
    });
    let block = block.map_or(&[][..], Vec::as_slice);
    let Some(last) = block.iter().rposition(|it| Node::Stmt(it).reads(variable)) else {
        return pitfall;
    };
    let is_opened_again = Node::Stmt(&block[last]).expressions().any(
        |expr| matches!(expr.kind, ExprKind::Assign(Place::Variable(it), _) if it == variable),
    );
    let next = block[last + 1..].iter().find_map(|it| match it {
        Stmt::Written(span, _) => Some(*span),
        _ => None,
    });
    match (next, &block[last]) {
        _ if is_opened_again => pitfall,
        (Some(next), _) => pitfall.inserting_before(next, text),
        (None, Stmt::Written(start, inner)) => match &**inner {
            Stmt::Expr(expr) => pitfall.inserting_after(start.to(expr.span).through(';'), text),
            _ if method.ends_with(*start) => pitfall.ending(method, text),
            _ => pitfall,
        },
        (None, _) => pitfall,
    }
}
