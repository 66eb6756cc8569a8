//! A job runs Hadoop's own mapper and reducer unless the driver names others. Those pass every pair
//! through as it is.

use java_compiler::Program;
use java_compiler::ir::ExprKind;
use java_compiler::model::{Class, Method};

use super::flow::{Flow, Holder};
use super::symptoms::JobCode;
use super::tree::{ClassExt, ExprExt, WorldExt};
use super::{JobFacts, Mistake, Pitfall};

const DEFAULT_MAPPERS: [&str; 2] = [
    "org.apache.hadoop.mapreduce.Mapper",
    "org.apache.hadoop.mapred.lib.IdentityMapper",
];
const DEFAULT_REDUCERS: [&str; 2] = [
    "org.apache.hadoop.mapreduce.Reducer",
    "org.apache.hadoop.mapred.lib.IdentityReducer",
];
const MAPPER_PROPERTIES: &[&str] = &["mapreduce.job.map.class", "mapred.mapper.class"];
const REDUCER_PROPERTIES: &[&str] = &["mapreduce.job.reduce.class", "mapred.reducer.class"];

/// The driver, and how many different jobs it submitted.
pub struct Driver {
    pub program: Program,
    pub main: &'static Method,
    pub jobs: usize,
}

pub fn check(found: &mut Vec<Pitfall>, driver: &Driver, job: &JobFacts) {
    let parts = job.parts;
    let has_default_mapper = DEFAULT_MAPPERS.contains(&&*parts.mapper);
    let has_default_reducer = DEFAULT_REDUCERS.contains(&&*parts.reducer);
    let known = found.len();
    // A driver that names Hadoop's own class wants it.
    if has_default_mapper && !job.has(MAPPER_PROPERTIES) {
        let mapper = (driver.spare_classes().into_iter())
            .find(|class| class.plays("Mapper") && class.declared("map").next().is_some());
        found.extend(mapper.map(|class| driver.unset(job, class, "setMapperClass")));
    }
    if has_default_reducer && job.reducers > 0 && !job.has(REDUCER_PROPERTIES) {
        let takes_map_output = |reduce: &Method| {
            let key = reduce.parameter_classes().first().map(|class| class.name);
            key == Some(&*parts.map_key)
        };
        let reducer = (driver.spare_classes().into_iter())
            .find(|class| class.plays("Reducer") && class.declared("reduce").any(takes_map_output));
        found.extend(reducer.map(|class| driver.unset(job, class, "setReducerClass")));
    }
    if found.len() == known
        && job.has_output
        && (has_default_reducer || job.reducers == 0)
        && parts.input_format.ends_with(".TextInputFormat")
        && parts.output_format.ends_with(".TextOutputFormat")
    {
        found.extend(offset_keys(driver.program, job, has_default_mapper));
    }
}

impl Driver {
    /// The classes that were written for it, and that nothing names. One outside the driver's own
    /// class counts only if there is no other job that it could be for.
    fn spare_classes(&self) -> Vec<&'static Class> {
        let mut named = Vec::new();
        for expr in self.program.world.used_expressions() {
            if let ExprKind::ClassLiteral(class) | ExprKind::Allocate(class) = expr.kind {
                named.extend(class.ancestors().iter().map(|it| it.name.to_owned()));
            }
            named.extend(expr.string());
        }
        // Resolving a class that the run did not use would change the run's own world.
        let fresh = self.program.afresh();
        let has_one_job = self.jobs == 1 && fresh.mains().len() == 1;
        (fresh.world.user_classes().into_iter())
            .filter(|class| has_one_job || class.name == self.main.owner.name)
            .flat_map(Class::with_nested)
            .filter(|class| !class.is_abstract() && !named.iter().any(|name| name == class.name))
            .collect()
    }

    fn unset(&self, job: &JobFacts, class: &Class, setter: &'static str) -> Pitfall {
        let mistake = Mistake::UnsetClass {
            class: class.simple_name().into(),
            setter,
        };
        let name = match class
            .outer
            .is_some_and(|it| it.name == self.main.owner.name)
        {
            true => class.simple_name().into(),
            false => class.name.replace('$', "."),
        };
        let at = |span| Pitfall::new(mistake.clone(), span);
        let code = JobCode::new(self.program.world, job.parts);
        (code.set(at, setter, &format!("{name}.class"))).unwrap_or_else(|| at(class.span()))
    }
}

/// The input's key is a byte offset, and it reaches the output.
fn offset_keys(program: Program, job: &JobFacts, has_default_mapper: bool) -> Option<Pitfall> {
    let span = if has_default_mapper {
        JobCode::new(program.world, job.parts)
            .call("setOutputPath")?
            .expr
            .span
    } else {
        let mapper = program.world.find_class(&job.parts.mapper)?;
        let map = mapper.own_implementation("map")?;
        let offset = *map.function().parameters.get(1)?;
        let flow = Flow::of(map);
        let is_changed = flow
            .changes()
            .iter()
            .any(|it| it.holder == Holder::Variable(offset));
        let mut writes = flow.writes().filter(|_| !is_changed);
        writes
            .find(|write| write.arguments[1].variable() == Some(offset))?
            .expr
            .span
    };
    Some(Pitfall::new(
        Mistake::OffsetKeys { has_default_mapper },
        span,
    ))
}
