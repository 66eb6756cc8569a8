//! Combined splits by node and rack, against those that Hadoop's `CombineFileInputFormat` gave for
//! the same replicas.

use hadoop_io::fs::FileStatus;
use serde_json::{Value, json};
use shufflescope_shuffle::split::{self, Block, CombineLimits, Host, NameNode, Split};

#[derive(Debug)]
struct Case<'a> {
    case: &'a Value,
    rack_of_host: &'a Value,
}

/// As in `node03` and `/rack001`.
fn number_in(name: &Value) -> u32 {
    let digits = name
        .as_str()
        .unwrap()
        .trim_start_matches(|it: char| !it.is_ascii_digit());
    digits.parse().unwrap()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

impl Case<'_> {
    fn size(&self, name: &str) -> u64 {
        self.case[name].as_u64().unwrap()
    }

    fn file(&self, status: &FileStatus) -> &Value {
        items(&self.case["files"])
            .find(|file| file["name"] == status.path)
            .unwrap()
    }

    fn splits(&self) -> Vec<Value> {
        let files = items(&self.case["files"]).map(|file| FileStatus {
            path: file["name"].as_str().unwrap().into(),
            length: file["length"].as_u64().unwrap(),
            is_folder: false,
        });
        let limits = CombineLimits {
            max_size: self.size("maxSize"),
            min_size_per_node: self.size("minPerNode"),
            min_size_per_rack: self.size("minPerRack"),
        };
        let mut splits = Vec::new();
        let mut add = |Split { chunks, hosts }| {
            let hosts = hosts
                .into_iter()
                .flatten()
                .map(|node| format!("node{node:02}"));
            splits.push(json!({ "chunks": chunks, "hosts": Vec::from_iter(hosts) }));
            Ok(())
        };
        let is_splittable = |file: &FileStatus| Ok(self.file(file)["splittable"] == true);
        split::combined(
            &Vec::from_iter(files),
            is_splittable,
            self,
            limits,
            &mut add,
        )
        .unwrap();
        splits
    }
}

impl NameNode for Case<'_> {
    fn blocks<'a>(&'a self, file: &'a FileStatus) -> Box<dyn Iterator<Item = Block> + 'a> {
        let size = self.size("blockSize");
        let starts = (0..).step_by(size as usize);
        Box::new(
            items(&self.file(file)["replicas"])
                .zip(starts)
                .map(move |(hosts, start)| {
                    let host = |name: &Value| Host {
                        node: number_in(name),
                        rack: number_in(&self.rack_of_host[name.as_str().unwrap()]),
                    };
                    Block {
                        start,
                        length: size.min(file.length - start),
                        replicas: items(hosts).map(host).collect(),
                    }
                }),
        )
    }
}

#[test]
fn they_are_hadoops() {
    let recorded: Value =
        serde_json::from_str(include_str!("recorded/combined-splits.json")).unwrap();
    let rack_of_host = &recorded["rackOfHost"];
    for case in items(&recorded["cases"]) {
        let ours = Case { case, rack_of_host }.splits();
        assert_eq!(json!(ours), case["splits"], "seed {}", case["seed"]);
    }
}
