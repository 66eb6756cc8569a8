//! The files that `--trace` writes: what Hadoop's maps keep on disk and then delete, and the job's
//! figures.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use hadoop_io::Result;
use hadoop_io::conf::Configuration;
use hadoop_io::conf::properties::SORT_BYTES;
use hadoop_io::fs::{File, FileSystem, FileWriter};
use runner::{Interest, JobObserver};
use serde::{Serialize, Serializer};
use shuffle::merge::{MAP_OUTPUT, MAP_OUTPUT_INDEX};
use shuffle::task::{COUNTER_GROUP, Counter, Event, Observer, TaskId};

use crate::Inspector;

/// For each map, a table of the ring's pointers after each record, under Hadoop's names.
#[derive(Default)]
pub(crate) struct RingLog {
    /// By the map's number.
    tables: RefCell<HashMap<u32, RingTable>>,
    /// The map that started last, unless a reduce has started since.
    map: Cell<Option<u32>>,
    is_paused: Cell<bool>,
}

#[derive(Default)]
struct RingTable {
    rows: FileWriter,
    spills: u32,
}

impl RingLog {
    /// The log is kept only for a ring that is sized in bytes. A ring of Hadoop's own sizes holds
    /// too many records to write a row for each.
    pub fn applies_to(conf: &Configuration) -> bool {
        conf.get(SORT_BYTES).trim() != SORT_BYTES.default
    }
}

impl JobObserver for RingLog {
    fn task_started(&self, task: TaskId) {
        self.map.set(task.is_map().then_some(task.number()));
        if task.is_map() {
            let mut table = RingTable::default();
            table
                .rows
                .write(b"equator\tbufindex\tkvindex\tbufvoid\tnumSpills\n");
            self.tables.borrow_mut().insert(task.number(), table);
        }
    }

    fn set_paused(&self, is_paused: bool) {
        self.is_paused.set(is_paused);
    }

    fn forget_attempt(&self) {
        if let Some(map) = self.map.take() {
            self.tables.borrow_mut().remove(&map);
        }
    }

    fn interest(&self) -> Interest {
        if self.is_paused.get() {
            Interest::Nothing
        } else {
            Interest::Events
        }
    }
}

impl Observer for RingLog {
    fn observe(&self, event: Event) {
        let mut tables = self.tables.borrow_mut();
        let Some(table) = self.map.get().and_then(|map| tables.get_mut(&map)) else {
            return;
        };
        match event {
            Event::Sorted { .. } => table.spills += 1,
            Event::Collected {
                ring, descriptor, ..
            } => {
                // A record that is too large for the ring is spilled alone, and Hadoop has already
                // counted that spill.
                table.spills += u32::from(descriptor.is_none());
                let row = format!(
                    "{}\t{}\t{}\t{}\t{}\n",
                    ring.equator.bytes(),
                    ring.data_end.bytes(),
                    ring.next_slot.in_ints(),
                    ring.wrap_at.bytes(),
                    table.spills
                );
                table.rows.write(row.as_bytes());
            }
            _ => {}
        }
    }
}

impl Inspector {
    /// Returns the trace's files, with paths relative to the job's trace folder. The ring tables
    /// are moved out, so only the first call returns them.
    pub fn take_trace(&mut self) -> Result<Vec<(String, File)>> {
        let run = &self.run;
        let counters = Counter::reported(run.settings.reducers).iter();
        let mut counters: Vec<_> = counters
            .map(|&(counter, name)| (name, run.counters.get(counter) as i64))
            .collect();
        counters.sort();
        let own = self.subject.user_counters(run);
        let mut groups = vec![(COUNTER_GROUP, Object(counters))];
        #[cfg(feature = "cluster")]
        groups.extend(
            self.job_counters()
                .map(|(group, values)| (group, Object(values))),
        );
        for group in own.chunk_by(|a, b| a.group == b.group) {
            let values = group.iter().map(|counter| (&*counter.name, counter.value));
            groups.push((&group[0].group, Object(values.collect())));
        }
        let mut files = vec![
            ("counters.json".into(), json(&Object(groups))),
            ("splits.json".into(), json(&run.splits)),
        ];
        if run.settings.reducers == 0 {
            return Ok(files);
        }

        let mut rings = self
            .rings
            .as_ref()
            .map(|it| it.tables.take())
            .unwrap_or_default();
        for map in &run.maps {
            let mut paths: Vec<_> = map
                .log
                .spills
                .iter()
                .map(|spill| spill.file.path.clone())
                .collect();
            if map.succeeded {
                // When there is only one spill, it is renamed to `file.out`. We do not trace it
                // twice.
                if paths.len() != 1 {
                    paths.push(map.id.local_path(MAP_OUTPUT));
                }
                paths.push(map.id.local_path(MAP_OUTPUT_INDEX));
            }
            for path in paths {
                files.push((path.to_string(), run.local.open(&path)?));
            }
            if let Some(ring) = rings.remove(&map.id.number()) {
                let path = map.id.local_path("ring.tsv");
                files.push((path.to_string(), ring.rows.finish()));
            }
        }
        Ok(files)
    }
}

/// Names and values, as a JSON object.
struct Object<'a, V>(Vec<(&'a str, V)>);

impl<V: Serialize> Serialize for Object<'_, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let Self(entries) = self;
        serializer.collect_map(entries.iter().map(|(name, value)| (name, value)))
    }
}

fn json(value: &impl Serialize) -> File {
    let mut bytes = serde_json::to_vec_pretty(value).expect("figures are plain data");
    bytes.push(b'\n');
    bytes.into()
}
