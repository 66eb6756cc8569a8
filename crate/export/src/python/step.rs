//! The options of `mapred streaming` that stand for the picks which are not scripts.

use hadoop_io::conf::properties as p;
use picks::{FieldType, InputFormatPick, PartitionerPick, ReducerPick, Slot, SortField, SortPick};

use super::plan::Plan;
use super::{Matched, PythonScript, mapper, require};
use crate::settings::fits_xml;

const OLD_API: &str = "org.apache.hadoop.mapred";

/// All the words except for the commands.
pub fn words(plan: &Plan, scripts: &[PythonScript]) -> Matched<Vec<String>> {
    let mut step = Step {
        plan,
        properties: Vec::new(),
        options: Vec::new(),
    };
    step.settings()?;
    step.input()?;
    step.option("-output", not_an_option(&plan.file.output));
    step.protocol()?;
    if plan.reducers > 0 {
        step.sort()?;
    }
    if plan.reducers > 1 {
        step.partition()?;
    }
    if plan.reducers != 1 {
        step.option("-numReduceTasks", plan.reducers);
    }
    let names: Vec<_> = scripts.iter().map(|script| &*script.name).collect();
    let files = vec!["-files".into(), names.join(",")];
    Ok([step.properties, files, step.options].concat())
}

struct Step<'a> {
    plan: &'a Plan<'a>,
    properties: Vec<String>,
    options: Vec<String>,
}

impl Step<'_> {
    fn set(&mut self, name: &str, value: impl ToString) {
        self.properties
            .extend(["-D".into(), format!("{name}={}", value.to_string())]);
    }

    fn option(&mut self, name: &str, value: impl ToString) {
        self.options.extend([name.into(), value.to_string()]);
    }

    fn settings(&mut self) -> Matched<()> {
        let conf = &self.plan.conf;
        // The old API ignores the maximum split size, and a smaller block has the same effect.
        let is_combined = self.plan.file.input_format == InputFormatPick::CombineText {};
        let size = |property| conf.whole_number(property, 1, None).ok();
        let max_split = size(p::SPLIT_MAX).filter(|_| !is_combined);
        let split_size = (max_split.zip(size(p::BLOCK_SIZE))).map(|(max, block)| max.min(block));
        let mut replaced = vec![p::REDUCES.name];
        if let Some(size) = split_size {
            self.set(p::BLOCK_SIZE.name, size);
            replaced.extend([p::BLOCK_SIZE.name, p::SPLIT_MAX.name]);
        }
        if let Some((max, block)) = max_split.zip(conf.size(p::HDFS_BLOCK_SIZE).ok())
            && conf.is_set(p::HDFS_BLOCK_SIZE)
        {
            self.set(p::HDFS_BLOCK_SIZE.name, block.min(max as u64));
            replaced.push(p::HDFS_BLOCK_SIZE.name);
        }
        for &property in p::SUPPORTED.iter().chain(p::ON_CLUSTER) {
            let value = conf.get(property);
            if value != property.default && !replaced.contains(&property.name) {
                let is_of_output = property.name == p::OUTPUT_SEPARATOR.name;
                let slot = if is_of_output {
                    Slot::OutputFormat
                } else {
                    Slot::InputFormat
                };
                require(fits_xml(value), slot)?;
                self.set(property.name, value);
            }
        }
        Ok(())
    }

    fn input(&mut self) -> Matched<()> {
        let file = self.plan.file;
        for input in &file.inputs {
            // Outside a glob's braces, a comma would separate two paths.
            require(
                !input.contains(',') || input.contains('{'),
                Slot::InputFormat,
            )?;
            self.option("-input", not_an_option(input));
        }
        let class = match file.input_format {
            InputFormatPick::CombineText {} => Some("lib.CombineTextInputFormat"),
            InputFormatPick::NLine {} => Some("lib.NLineInputFormat"),
            InputFormatPick::KeyValue {} => Some("KeyValueTextInputFormat"),
            _ => None,
        };
        if let Some(class) = class {
            self.option("-inputformat", format!("{OLD_API}.{class}"));
        }
        // Only the default format keeps its key from the mapper.
        let ignores_key = !mapper::reads_key(&file.mapper);
        if ignores_key != class.is_none() {
            self.set("stream.map.input.ignoreKey", ignores_key);
        }
        Ok(())
    }

    /// Says where the key ends in each script's lines. A line that has no value is all key, or
    /// Hadoop would put a tab at its end.
    fn protocol(&mut self) -> Matched<()> {
        let plan = self.plan;
        let key_fields = plan.tag_fields() + plan.mapped.key.0.len();
        let has_value = !plan.mapped.value.0.is_empty();
        if !has_value {
            self.set("stream.map.output", "keyonlytext");
        } else if key_fields > 1 {
            self.set("stream.num.map.output.key.fields", key_fields);
        }
        if plan.reducers == 0 {
            return Ok(());
        }
        if !has_value {
            self.set("stream.reduce.input", "keyonlytext");
        }

        // The combiner's lines are cut by the reducer's settings.
        if plan.output.key.0.is_empty() || plan.output.value.0.is_empty() {
            self.set("stream.reduce.output", "keyonlytext");
            return Ok(());
        }
        require(has_value || !plan.has_combiner(), Slot::Combiner)?;
        let mut cut = plan.has_combiner().then_some(key_fields);
        if plan.conf.get(p::OUTPUT_SEPARATOR) != "\t" {
            let output_key_fields = plan.output.key.0.len();
            let swaps = matches!(
                plan.file.reducer,
                ReducerPick::Identity { swap: true } | ReducerPick::First { swap: true, .. }
            );
            let may_have_tab = plan.survey.pairs.have_tab_in_last_field
                || matches!(plan.file.combiner, ReducerPick::Concat { .. });
            let is_cut_right = *cut.get_or_insert(output_key_fields) == output_key_fields
                && !(may_have_tab && (swaps || !has_value));
            require(is_cut_right, Slot::OutputFormat)?;
        }
        if let Some(fields @ 2..) = cut {
            // The reducer drops the tag, and must still print more fields than the cut takes.
            let printed = plan.output.key.0.len() + plan.output.value.0.len();
            require(printed > fields, Slot::Combiner)?;
            self.set("stream.num.reduce.output.key.fields", fields);
        }
        Ok(())
    }

    fn sort(&mut self) -> Matched<()> {
        let plan = self.plan;
        let (key, pairs) = (&plan.mapped.key, &plan.survey.pairs);
        let every_field = |descending| {
            let fields = (0..key.0.len()).map(|field| SortField { field, descending });
            fields.collect()
        };
        let by: Vec<_> = match plan.file.sort {
            SortPick::Natural {} if key.0 == [FieldType::Text] => return Ok(()),
            SortPick::Natural {} => every_field(false),
            SortPick::Descending {} => every_field(true),
            SortPick::Fields { ref by } => by.clone(),
            SortPick::Numeric { descending } if !pairs.have_text_key_that_is_no_integer => {
                every_field(descending)
            }
            SortPick::Numeric { .. } | SortPick::IgnoreCase { .. } => return Err(Slot::Sort),
        };
        let uses_last_field = by.iter().any(|by| by.field == key.0.len() - 1);
        let is_last_field_unfit = pairs.have_key_that_ends_empty || self.has_tab_in_key();
        let has_strings = key.is_bean() && by.iter().any(|by| key.0[by.field] == FieldType::Text);
        let differs = by.is_empty()
            || pairs.have_exponent_in_key
            || uses_last_field && is_last_field_unfit
            || has_strings && plan.survey.lines.sort_otherwise_in_utf16();
        require(!differs, Slot::Sort)?;

        let is_numeric = matches!(plan.file.sort, SortPick::Numeric { .. });
        let spec = |by: &SortField| {
            let n = if is_numeric || key.0[by.field] != FieldType::Text {
                "n"
            } else {
                ""
            };
            let r = if by.descending { "r" } else { "" };
            format!("{}{n}{r}", self.key_spec(by.field))
        };
        let options = by.iter().map(spec).collect::<Vec<_>>().join(" ");
        self.set(
            p::SORT_CLASS.name,
            format!("{OLD_API}.lib.KeyFieldBasedComparator"),
        );
        self.set(p::KEY_COMPARATOR_OPTIONS.name, options);
        Ok(())
    }

    fn partition(&mut self) -> Matched<()> {
        let options = match &self.plan.file.partitioner {
            PartitionerPick::Hash {} if self.plan.mapped.key.0 == [FieldType::Text] => {
                return Ok(());
            }
            PartitionerPick::Hash {} => {
                return self.require_whole_groups(&Vec::from_iter(0..self.plan.mapped.key.0.len()));
            }
            PartitionerPick::HashFields { fields } => {
                self.require_whole_groups(fields)?;
                require(!fields.is_empty(), Slot::Partitioner)?;
                let specs = fields.iter().map(|&field| self.key_spec(field));
                specs.collect::<Vec<_>>().join(" ")
            }
            PartitionerPick::Table(_) => "-k1,1".into(),
            _ => return Err(Slot::Partitioner),
        };
        self.option(
            "-partitioner",
            format!("{OLD_API}.lib.KeyFieldBasedPartitioner"),
        );
        self.set(p::KEY_PARTITIONER_OPTIONS.name, options);
        Ok(())
    }

    /// Streaming hashes the text of the fields, which gives other partitions. The records stay the
    /// same only if no group depends on which keys share a partition.
    fn require_whole_groups(&self, hashed: &[usize]) -> Matched<()> {
        let plan = self.plan;
        let is_whole = |slot, pick: &ReducerPick| {
            let group = plan.group_fields(slot);
            matches!(pick, ReducerPick::None {} | ReducerPick::Identity { .. })
                || hashed.iter().all(|field| group.contains(field))
        };
        // Otherwise, keys of other groups could stand between those of one group, and cut it in two.
        let group = plan.group_fields(Slot::Reducer);
        let is_sorted_by_group = match &plan.file.sort {
            SortPick::Fields { by } => {
                let leading = by.iter().take_while(|by| group.contains(&by.field));
                let leading: Vec<_> = leading.map(|by| by.field).collect();
                group.iter().all(|field| leading.contains(field))
            }
            _ => true,
        };
        let is_matched = is_whole(Slot::Combiner, &plan.file.combiner)
            && is_whole(Slot::Reducer, &plan.file.reducer)
            && is_sorted_by_group;
        require(is_matched, Slot::Partitioner)
    }

    fn has_tab_in_key(&self) -> bool {
        self.plan.survey.pairs.have_tab_in_last_field && self.plan.mapped.value.0.is_empty()
    }

    fn key_spec(&self, field: usize) -> String {
        let number = self.plan.tag_fields() + field + 1;
        format!("-k{number},{number}")
    }
}

fn not_an_option(path: &str) -> String {
    let folder = if path.starts_with('-') { "./" } else { "" };
    format!("{folder}{path}")
}
