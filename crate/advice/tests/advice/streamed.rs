//! Streaming jobs on the model cluster. Functions stand in for the scripts.

use std::collections::BTreeMap;
use std::rc::Rc;

use inspect::{Inspector, Watch};
use oorandom::Rand32;
use serde_json::{Value, json};
use shufflescope_advice::advise;
use streaming::{Command, Exit, Options, Pipes, Shell};

use crate::on_cluster::random_cluster;
use crate::words;

struct Scripts {
    is_sandbox: bool,
}

impl Shell for Scripts {
    fn run(&self, command: &Command, pipes: &dyn Pipes) -> Exit {
        assert!(self.is_sandbox || !command.is_trial);
        let blocks = std::iter::repeat_with(|| pipes.read()).take_while(|it| !it.is_empty());
        let lines = blocks.flat_map(|block| streaming::lines(&block));
        let lines = lines.map(|line| String::from_utf8(line).unwrap());
        let print = |line: String| _ = pipes.write(false, format!("{line}\n").as_bytes());
        match &*command.words[0] {
            "ones" => lines.for_each(|line| print(format!("{line}\t1"))),
            "skip-header" => lines.skip(1).for_each(|line| print(format!("{line}\t1"))),
            _ => {
                let mut sums = BTreeMap::<String, u32>::new();
                for line in lines {
                    let (key, count) = line.split_once('\t').unwrap();
                    *sums.entry(key.into()).or_default() += count.parse::<u32>().unwrap();
                }
                sums.iter()
                    .for_each(|(key, sum)| print(format!("{key}\t{sum}")));
            }
        }
        Exit::Exited {
            status: 0,
            unread_bytes: 0,
            is_exact: true,
        }
    }

    fn print(&self, _: &[u8]) {}

    fn folder(&self) -> String {
        "/work".into()
    }

    fn is_sandbox(&self) -> bool {
        self.is_sandbox
    }
}

fn findings(options: &str, cluster: Value, is_sandbox: bool) -> Vec<Value> {
    let args = options.split(' ').chain(["-input", "in", "-output", "out"]);
    let run = Inspector::run_streaming(
        Options::parse(&Vec::from_iter(args.map(String::from))).unwrap(),
        serde_json::from_value(cluster).unwrap(),
        Rc::new(words("a\nb\na\nb\na\nb\na\nb\n").files),
        Rc::new(Scripts { is_sandbox }),
        &Watch::Records,
        &|_| {},
    );
    let advice = advise(&run.unwrap());
    advice.iter().map(|it| json!(it.finding)).collect()
}

#[test]
fn a_second_map_skips_a_second_header() {
    let job = "-mapper skip-header -reducer sum";
    let [found] = &findings(job, json!({}), true)[..] else {
        panic!("there should be one finding");
    };
    // The second map starts at the sixth line.
    assert_eq!(found["difference"]["symptom"]["onCluster"], "b\t3");
    assert_eq!(found["difference"]["symptom"]["local"], "b\t4");
    assert_eq!(found["difference"]["cause"]["reason"], "wantedMaps");

    assert!(findings(job, json!({}), false).is_empty());
}

#[test]
fn only_the_local_runner_ignores_the_number_of_maps() {
    let job = "-D mapreduce.job.maps=3 -mapper ones -reducer sum";
    assert!(findings(job, json!({}), true).is_empty());
    assert_eq!(findings(job, Value::Null, true)[0]["code"], "mapsIgnored");
}

#[test]
fn a_correct_job_is_silent_whatever_the_cluster_does() {
    let job = "-D mapreduce.job.reduces=2 -mapper ones -combiner sum -reducer sum";
    for seed in 0..100 {
        let found = findings(job, random_cluster(&mut Rand32::new(seed)), true);
        assert!(found.is_empty(), "{seed}: {found:?}");
    }
}
