//! Goes from a mistake that a run suggests to the line that causes it, and to a fix. The source may
//! also show that there is no mistake.

use hadoop_io::conf::properties;
use java_compiler::ir::{Expr, ExprKind, Place};
use java_compiler::model::{Class, Field, Method, World};
use java_compiler::{Constant, Program, Span};
use java_hadoop::Parts;
use runner::DifferenceCause;

use super::tree::{Call, ClassExt, ExprExt, MethodExt, WorldExt};
use super::{Mistake, Pitfall, folds, reuse, settings};

/// The user's code, as one of its jobs uses it.
pub struct JobCode<'a> {
    world: &'static World,
    parts: &'a Parts,
}

/// Finds where a mistake that a job's run suggests was made. `None` if the source shows that it
/// was not made.
pub fn locate(program: Program, mistake: Mistake, parts: &Parts) -> Option<Pitfall> {
    let world = program.world;
    let job_code = JobCode { world, parts };
    let span = match &mistake {
        Mistake::InputKeyType { .. } => job_code.method(&parts.mapper, "map")?.span,
        Mistake::OutputExists => job_code.call("setOutputPath")?.expr.span,
        Mistake::NumbersAsText { .. } => job_code.class(&parts.mapper)?.span(),
        Mistake::ValueOrder { .. } => job_code.method(&parts.reducer, "reduce")?.span,
        Mistake::BrokenGroup { .. } => job_code.class(parts.grouping.as_ref()?)?.span(),
        Mistake::CombinerNeeded => job_code.combiner()?,
        Mistake::CombinerSampled
            if folds::is_plain(world.find_class(parts.combiner.as_ref()?)?) =>
        {
            return None;
        }
        Mistake::CombinerSampled => job_code.combiner()?,
        Mistake::NoStandardInput => job_code.standard_input()?,
        Mistake::DiffersOnCluster { difference }
            if difference.cause == DifferenceCause::FetchOrder
                && let Some(reduce) = job_code.method(&parts.reducer, "reduce") =>
        {
            reduce.span
        }
        Mistake::Unchecked { .. } | Mistake::DiffersOnCluster { .. } => match job_code.anchor() {
            Some((_, call)) => call.expr.span,
            None => {
                job_code
                    .methods()
                    .find(|method| method.name == "main")?
                    .span
            }
        },
        Mistake::KeyMoves { .. } => {
            reuse::key_after_walk(job_code.method(&parts.reducer, "reduce")?)?
        }
        Mistake::IgnoredSetting { name, ignorer } => {
            let names = [name.as_str(), properties::alias_of(name).unwrap_or(name)];
            settings::setter_of(world, &names, ignorer.setter())?
                .expr
                .span
        }
        Mistake::MisspeltSetting { name, meant } => {
            let setter = settings::setter_of(world, &[name], None)?;
            let (written, meant) = (setter.arguments[1].span, format!("\"{meant}\""));
            return Some(Pitfall::new(mistake, setter.expr.span).replacing(written, meant));
        }
        _ => return job_code.with_fix(mistake),
    };
    Some(Pitfall::new(mistake, span))
}

impl<'a> JobCode<'a> {
    pub fn new(world: &'static World, parts: &'a Parts) -> Self {
        Self { world, parts }
    }

    fn with_fix(&self, mistake: Mistake) -> Option<Pitfall> {
        let at = |span| Pitfall::new(mistake.clone(), span);
        Some(match &mistake {
            Mistake::NoConstructor { class, .. } => no_constructor(self.class(class)?),
            Mistake::MapOutputType {
                setter, received, ..
            } => self.set(
                at,
                setter,
                &format!("{}.class", self.name_in_driver(received)?),
            )?,
            Mistake::IllegalPartition { partition, .. } if *partition < 0 => {
                at(self.method(&self.parts.partitioner, "getPartition")?.span)
            }
            Mistake::IllegalPartition { partition, .. } => self.set(
                at,
                "setNumReduceTasks",
                &self
                    .partitions_named()
                    .unwrap_or(0)
                    .max(partition.saturating_add(1))
                    .to_string(),
            )?,
            Mistake::PartitionerUnused { class } => {
                let class = self.class(class)?;
                match self.partitions_named() {
                    Some(count) => self.set(at, "setNumReduceTasks", &count.max(2).to_string())?,
                    None => at(class.span()),
                }
            }
            _ if mistake.blames_combiner() => {
                let Some(span) = self.combiner_setter() else {
                    return self.combiner().map(at);
                };
                let statement = span.through(';');
                // The body of an `if` must leave something in its place.
                let rest = if statement.starts_a_statement() {
                    ""
                } else {
                    "{} "
                };
                let comment = format!("{rest}/* {} */", statement.text().replace("*/", "* /"));
                at(span).replacing(statement, comment)
            }
            Mistake::NoHashCode { class } => {
                let class = self.lacking(class, "hashCode")?;
                let body = format!(
                    "return java.util.Objects.hash({});",
                    compared_fields(class).join(", ")
                );
                at(class.span()).adding_to(class, &overriding("int hashCode", &body))
            }
            Mistake::NoToString { class } => {
                let class = self.lacking(class, "toString")?;
                let names: Vec<_> = instance_fields(class).map(|field| field.name).collect();
                let text = if let [only] = names[..] {
                    format!("\"\" + {only}")
                } else {
                    names.join(" + \"\\t\" + ")
                };
                (!names.is_empty()).then(|| {
                    at(class.span()).adding_to(
                        class,
                        &overriding("String toString", &format!("return {text};")),
                    )
                })?
            }
            Mistake::DroppedTies { .. } => {
                let reduce = self.method(&self.parts.reducer, "reduce")?;
                let values = *reduce
                    .function()
                    .parameters
                    .get(2)
                    .filter(|values| !reduce.code_tree().reads(values))?;
                let write = reduce
                    .code_tree()
                    .calls()
                    .find(|call| call.method.name == "write")?
                    .expr
                    .span;
                at(write).replacing(
                    write,
                    format!("for (Object each : {}) {}", values.name.text, write.text()),
                )
            }
            _ => return None,
        })
    }

    /// The user's class of this name.
    fn class(&self, name: &str) -> Option<&'static Class> {
        self.world
            .find_class(name)
            .filter(|class| !class.is_library())
    }

    fn method(&self, class: &str, name: &str) -> Option<&'static Method> {
        self.class(class)?.own_implementation(name)
    }

    /// The class, if it has only Object's method of this name.
    fn lacking(&self, class: &str, method: &str) -> Option<&'static Class> {
        self.class(class).filter(|class| {
            class
                .implementation(self.world.method("java.lang.Object", method, 0))
                .owner
                == self.world.object()
        })
    }

    fn methods(&self) -> impl Iterator<Item = &'static Method> + use<> {
        self.world.used_methods().into_iter()
    }

    fn calls(&self) -> impl Iterator<Item = (&'static Method, Call)> + use<> {
        self.methods()
            .flat_map(|method| method.code_tree().calls().map(move |call| (method, call)))
    }

    fn standard_input(&self) -> Option<Span> {
        let reads_input = |expr: &&Expr| match expr.kind {
            ExprKind::Read(Place::Static(field)) => {
                field.name == "in" && field.owner.name == "java.lang.System"
            }
            _ => false,
        };
        Some(
            self.methods()
                .flat_map(|method| method.code_tree().expressions())
                .find(reads_input)?
                .span,
        )
    }

    /// Where a chain's jobs share a combiner, it is the call that is nearest to this job's mapper.
    fn combiner_setter(&self) -> Option<Span> {
        let combiner = self.parts.combiner.as_deref()?;
        let anchor = self.anchor().map(|(_, call)| call);
        let setters = self.calls().map(|(_, call)| call);
        let setters = setters
            .filter(|call| call.method.name == "setCombinerClass" && names_class(call, combiner));
        let job = |call: Call| call.receiver().map(|job| job.span.text());
        let distance = |call: &Call| {
            anchor.map(|anchor| {
                (
                    job(anchor) != job(*call),
                    anchor.expr.span.start.abs_diff(call.expr.span.start),
                )
            })
        };
        Some(setters.min_by_key(distance)?.expr.span)
    }

    /// An override or a property may have chosen it, and then no call names it.
    fn combiner(&self) -> Option<Span> {
        let class = || Some(self.class(self.parts.combiner.as_ref()?)?.span());
        self.combiner_setter()
            .or_else(class)
            .or_else(|| Some(self.anchor()?.1.expr.span))
    }

    /// The first call of a method with this name.
    pub fn call(&self, name: &str) -> Option<Call> {
        self.calls()
            .map(|(_, call)| call)
            .find(|call| call.method.name == name)
    }

    /// The call that sets this job's mapper. It distinguishes this job from the others of a chain.
    fn anchor(&self) -> Option<(&'static Method, Call)> {
        let mut setters = self.calls().filter(|(_, call)| {
            call.method.name == "setMapperClass" && names_class(call, &self.parts.mapper)
        });
        let named = |name| self.calls().find(|(_, call)| call.method.name == name);
        (setters.next())
            .or_else(|| named("waitForCompletion"))
            .or_else(|| named("setReducerClass"))
    }

    /// Gives one of the job's setters another argument, or adds a call of it.
    pub fn set(
        &self,
        at: impl Fn(Span) -> Pitfall,
        setter: &str,
        argument: &str,
    ) -> Option<Pitfall> {
        let (driver, anchor) = self.anchor()?;
        let job = anchor.receiver()?.span.text();
        let span = anchor.expr.span;
        let is_it = |call: &Call| {
            call.method.name == setter
                && call
                    .receiver()
                    .is_some_and(|other| other.span.text() == job)
        };
        Some(match driver.code_tree().calls().filter(is_it).last() {
            Some(call) => at(call.expr.span).replacing(call.arguments[1].span, argument),
            None => at(span).inserting_above(span, &format!("{job}.{setter}({argument});")),
        })
    }

    /// The name to write for a class in the driver: its simple name if that is in scope there.
    fn name_in_driver(&self, name: &str) -> Option<String> {
        let (class, (driver, _)) = (self.world.find_class(name)?, self.anchor()?);
        let known = driver
            .owner
            .scope()
            .class_named(class.simple_name(), driver.span);
        Some(if known == Some(class) {
            class.simple_name().into()
        } else {
            name.replace('$', ".")
        })
    }

    /// One more than the largest constant that the partitioner returns. `None` if it computes a
    /// partition without using the number of reducers.
    fn partitions_named(&self) -> Option<i32> {
        let method = self.method(&self.parts.partitioner, "getPartition")?;
        let body = method.code_tree();
        let reducers = method.function().parameters.last()?;
        let values = body.results().flat_map(|result| match result.variable() {
            Some(variable) => body
                .definitions()
                .filter(|(other, _)| *other == variable)
                .flat_map(|(_, value)| value.branches())
                .collect(),
            None => vec![result],
        });
        let count = |value: &Expr| match value.constant() {
            Some(Constant::Int(number)) => number.checked_add(1),
            _ => body.reads(reducers).then_some(0),
        };
        values
            .map(count)
            .try_fold(0, |most, count| Some(count?.max(most)))
    }
}

pub fn names_class(call: &Call, name: &str) -> bool {
    call.arguments.iter().any(
        |argument| matches!(argument.kind, ExprKind::ClassLiteral(class) if class.name == name),
    )
}

fn no_constructor(class: &'static Class) -> Pitfall {
    let name = class.simple_name();
    let is_inner = class.has_outer_instance;
    let pitfall = Pitfall::new(
        Mistake::NoConstructor {
            class: class.name.into(),
            is_inner,
        },
        class.span(),
    );
    let head = class.span().line_start().to(class.span());
    match head.text().rsplit_once("class") {
        Some((before, after)) if is_inner => {
            pitfall.replacing(head, format!("{before}static class{after}"))
        }
        _ if is_inner
            || instance_fields(class)
                .any(|field| field.is_final && field.initializer.is_none()) =>
        {
            pitfall
        }
        _ => pitfall.adding_to(class, &format!("public {name}() {{}}")),
    }
}

fn instance_fields(class: &'static Class) -> impl Iterator<Item = &'static Field> {
    class
        .members()
        .fields
        .iter()
        .copied()
        .filter(|field| !field.is_static && !field.name.is_empty())
}

/// Keys that compare as equal must hash alike. Where `compareTo` goes through getters, those name
/// the fields.
fn compared_fields(class: &'static Class) -> Vec<&'static str> {
    let bodies = || class.declared("compareTo").map(Method::code_tree);
    let getters = bodies()
        .flat_map(|body| body.calls())
        .filter(|call| call.method.owner == class)
        .map(|call| call.method.code_tree());
    let read: Vec<_> = bodies()
        .chain(getters)
        .flat_map(|body| body.expressions())
        .filter_map(|expr| expr.field_name())
        .collect();
    instance_fields(class)
        .map(|field| field.name)
        .filter(|name| read.is_empty() || read.contains(name))
        .collect()
}

fn overriding(head: &str, body: &str) -> String {
    format!("@Override\npublic {head}() {{\n    {body}\n}}")
}
