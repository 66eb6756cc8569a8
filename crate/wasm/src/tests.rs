//! Real jobs through the adapter, in a browser. The examples' `expected.json` were recorded from
//! Hadoop.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use js_sys::{Array, Function, JSON, Map, Uint8Array};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

use crate::export::java_classes;
use crate::parallel::{Input, MapWorker, TaskScheduler};
use crate::{Inspection, Job, Workspace, check_java, run_java, supported_properties};

wasm_bindgen_test_configure!(run_in_browser);

struct Example {
    name: &'static str,
    job: &'static str,
    expected: &'static str,
    inputs: &'static [(&'static str, &'static str)],
}

/// A browser has no disk, so the files are compiled in.
macro_rules! example {
    ($name:literal: $($input:literal),+) => {
        Example {
            name: $name,
            job: example!($name / "job.json"),
            expected: example!($name / "expected.json"),
            inputs: &[$(($input, example!($name / $input))),+],
        }
    };
    ($name:literal / $file:literal) => {
        include_str!(concat!("../../../examples/", $name, "/", $file))
    };
}

const TOUR: Example = example!("shuffle-tour": "in/river.txt");
const ILLEGAL_PARTITION: Example = example!("illegal-partition": "in/traffic.txt");
const OTHERS: &[Example] = &[
    example!("combine-small-files": "in/a.txt", "in/b.txt", "in/c.txt", "in/d.txt"),
    example!("compress-map-output": "in/words.txt"),
    example!("custom-key-ties": "in/scores.txt"),
    example!("map-only": "in/words.txt"),
    example!("min-max-mean": "in/evening.txt", "in/morning.txt"),
    example!("multi-pass-merge": "in/counting.txt"),
    example!("named-files": "in/visits.txt"),
    example!("reduce-join": "in/items.txt", "in/orders.txt"),
    example!("reduce-memory": "in/a.txt", "in/b.txt", "in/c.txt", "in/d.txt", "in/e.txt", "in/f.txt"),
    example!("subject-partitioner": "in/visits.txt"),
    example!("text-order": "in/words.txt"),
    example!("total-order": "in/a.txt", "in/b.txt"),
];

impl Example {
    fn workspace(&self) -> Workspace {
        let workspace = Workspace::new();
        self.inputs
            .iter()
            .for_each(|(path, text)| workspace.write(path, text.as_bytes().into()));
        workspace
    }

    fn run(&self) -> Inspection {
        Job::new(self.job)
            .unwrap()
            .run(&self.workspace(), "records".into(), None)
            .unwrap()
    }

    fn expected(&self) -> Value {
        serde_json::from_str(self.expected).unwrap()
    }
}

fn to_js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

fn from_js(value: JsValue) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&value).unwrap())).unwrap()
}

fn view(result: Result<JsValue, impl Into<JsValue>>) -> Value {
    from_js(result.map_err(Into::into).unwrap())
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

fn texts(files: Map) -> Value {
    let mut texts = json!({});
    files.for_each(&mut |bytes, name| {
        texts[name.as_string().unwrap()] =
            String::from_utf8_lossy(&Uint8Array::from(bytes).to_vec()).into();
    });
    texts
}

#[wasm_bindgen_test]
fn examples_give_hadoops_output_splits_and_counters() {
    for example in OTHERS.iter().chain([&TOUR]) {
        let (run, expected, name) = (example.run(), example.expected(), example.name);
        let summary = view(run.summary());
        assert_eq!(texts(run.outputs()), expected["output"], "{name}");
        assert!(
            list(&summary["maps"])
                .map(|map| &map["split"])
                .eq(list(&expected["splits"])),
            "{name}"
        );
        for (counter, value) in expected["counters"].as_object().unwrap() {
            let row = list(&summary["counters"])
                .find(|row| row["name"] == *counter)
                .unwrap();
            assert_eq!(row["value"], *value, "{name}: {counter}");
        }
    }
}

#[wasm_bindgen_test]
fn the_trace_has_the_files_that_hadoop_wrote() {
    let mut run = Job::new(TOUR.job)
        .unwrap()
        .run(&TOUR.workspace(), "rings".into(), None)
        .unwrap();
    let (trace, expected) = (texts(run.take_trace().unwrap()), TOUR.expected());
    let names = trace
        .as_object()
        .unwrap()
        .keys()
        .filter(|name| name.starts_with("m_"));
    assert!(names.eq(expected["trace"].as_object().unwrap().keys()));
}

#[wasm_bindgen_test]
fn an_output_line_leads_back_to_the_maps() {
    let (mut run, expected) = (TOUR.run(), TOUR.expected());
    let part = json!({ "kind": "output", "file": "part-r-00000" });
    let page = view(run.page(to_js(&part), 0, 100));
    let lines: Vec<_> = list(&page["rows"])
        .map(|row| row["content"]["pieces"][0]["text"].as_str().unwrap())
        .collect();
    assert_eq!(lines.concat(), expected["output"]["part-r-00000"]);

    let row = lines.iter().position(|line| *line == "the\t10\n").unwrap();
    let step = page["rows"][row]["step"].as_u64().unwrap() as u32;
    assert_eq!(view(run.moment(step))["place"], json!([part, row]));
    let trail = view(run.follow(to_js(&json!({ "record": step }))));
    let emits: Vec<_> = list(&trail["stops"])
        .filter(|stop| stop["first"]["action"]["kind"] == "emit")
        .collect();
    assert_eq!(
        emits
            .iter()
            .map(|stop| stop["count"].as_u64().unwrap())
            .sum::<u64>(),
        10
    );

    let emit = emits[0]["first"]["step"].as_u64().unwrap() as u32;
    assert_eq!(view(run.why_partition(emit))["terms"], json!(b"the"));
    let ring = from_js(run.ring(0, Some(emit)));
    let newest = list(&ring["records"]).last().unwrap();
    assert_eq!(
        (&newest["pair"]["key"], &newest["lit"]),
        (&json!(["the"]), &json!(true))
    );
}

#[wasm_bindgen_test]
fn tasks_and_the_flow_have_hadoops_spills() {
    let (run, expected) = (TOUR.run(), TOUR.expected());
    let task = view(run.task(to_js(&json!({ "kind": "map", "number": 0 }))));
    let hadoops = expected["trace"]
        .as_object()
        .unwrap()
        .keys()
        .filter(|name| name.starts_with("m_000000/spill"));
    assert!(
        list(&task["spills"])
            .map(|spill| spill["file"].as_str().unwrap())
            .eq(hadoops)
    );
    assert_eq!(
        view(run.task(to_js(&json!({ "kind": "reduce", "number": 2 })))),
        Value::Null
    );

    let flow = view(run.flow());
    let shuffled = list(&flow["maps"]).flat_map(|maps| list(&maps["output"]));
    let bytes: u64 = shuffled
        .map(|amount| amount["bytes"].as_u64().unwrap())
        .sum();
    assert_eq!(bytes, expected["counters"]["Reduce shuffle bytes"]);
}

#[wasm_bindgen_test]
fn a_failed_job_has_hadoops_message_and_no_output() {
    let run = ILLEGAL_PARTITION.run();
    let message = format!(
        "java.io.IOException: {}",
        ILLEGAL_PARTITION.expected()["failure"].as_str().unwrap()
    );
    assert_eq!(view(run.summary())["failure"]["exception"], message);
    assert_eq!(run.outputs().size(), 0);
}

#[wasm_bindgen_test]
fn a_refusal_is_thrown_as_data_and_leaves_the_engine_usable() {
    let problem = |thrown: Option<JsValue>| from_js(thrown.unwrap())["problem"].take();
    let refusal = problem(Job::new(&TOUR.job.replace("words", "wurds")).err());
    assert_eq!(
        (&refusal["code"], &refusal["path"]),
        (&json!("badJobFile"), &json!("mapper.kind"))
    );

    let (mut job, workspace) = (Job::new(TOUR.job).unwrap(), TOUR.workspace());
    let run = |job: &Job| job.run(&workspace, "nothing".into(), None);
    job.set("mapred.reduce.tasks", "many");
    assert_eq!(problem(run(&job).err())["code"], "badSetting");
    job.set("mapreduce.job.reduces", "2");
    // A run leaves no output in the workspace to refuse the next one.
    for _ in 0..2 {
        assert_eq!(
            texts(run(&job).unwrap().outputs()),
            TOUR.expected()["output"]
        );
    }
    assert!(
        run(&job)
            .unwrap()
            .page("no listing".into(), 0, 1)
            .unwrap_err()
            .is_instance_of::<js_sys::Error>()
    );

    job.set_output("in".into());
    assert_eq!(
        problem(run(&job).err()),
        json!({ "code": "outputExists", "path": "in" })
    );
    workspace.remove("in/river.txt");
    assert_eq!(
        problem(run(&job).err()),
        json!({ "code": "inputMissing", "path": "in" })
    );
}

#[wasm_bindgen_test]
fn a_job_tells_its_defaults_and_types() {
    let job = Job::new(TOUR.job).unwrap();
    assert_eq!(
        from_js(job.file())["partitioner"],
        json!({ "kind": "hash" })
    );
    assert_eq!(
        from_js(job.mapper_schema()),
        json!({ "key": ["text"], "value": ["int"] })
    );
    let reduces =
        json!({ "name": "mapreduce.job.reduces", "default": "1", "alias": "mapred.reduce.tasks" });
    assert!(list(&from_js(supported_properties())).any(|property| *property == reduces));
}

#[wasm_bindgen_test]
fn values_cross_in_the_shapes_that_json_gives_them() {
    let value = (
        [i64::MIN, (1 << 53) + 1],
        u64::MAX,
        [f64::NAN, f64::INFINITY, 0.5],
        None::<u32>,
        BTreeMap::from([("__proto__", "a"), ("b", "c")]),
    );
    let through_json = JSON::parse(&serde_json::to_string(&value).unwrap()).unwrap();
    let is_same = Function::new_with_args(
        "a, b",
        r#"const same = (a, b) => typeof a === "object" && a !== null
            ? String(Object.keys(a)) === String(Object.keys(b))
                && Object.keys(a).every((key) => same(a[key], b[key]))
            : Object.is(a, b);
        return same(a, b);"#,
    );
    let crossed = crate::values::to_js(&value);
    let answer = is_same.call2(&JsValue::NULL, &through_json, &crossed);
    assert_eq!(answer.unwrap(), true, "{crossed:?}");
}

#[wasm_bindgen_test]
fn a_lone_surrogate_crosses_as_a_replacement_character() {
    let texts = JSON::parse(r#"["a\ud800"]"#).unwrap();
    let texts: Vec<String> = crate::values::from_js(&texts).unwrap();
    assert_eq!(texts, ["a\u{fffd}"]);
}

#[wasm_bindgen_test]
fn maps_that_end_in_reverse_order_on_a_worker_give_hadoops_result() {
    for example in OTHERS.iter().chain([&TOUR]) {
        let job = Job::new(example.job).unwrap();
        let input = || Input::in_workspace(&example.workspace());
        let scheduler = TaskScheduler::new(&job, input(), "nothing".into()).unwrap();
        let mut worker = MapWorker::new(&job, input()).unwrap();
        let specs: Vec<JsValue> = std::iter::repeat_with(|| Array::from(&scheduler.next_maps()))
            .take_while(|batch| batch.length() > 0)
            .flatten()
            .collect();
        for spec in specs.into_iter().rev() {
            assert!(!scheduler.has_all_maps());
            let attempt = worker.run(spec, &Function::new_no_args("")).unwrap();
            scheduler.complete(attempt).unwrap();
        }
        assert!(scheduler.has_all_maps());
        let outputs = texts(scheduler.finish(None).outputs());
        assert_eq!(outputs, example.expected()["output"], "{}", example.name);
    }
}

#[wasm_bindgen_test]
fn a_job_reads_from_the_hosts_disk() {
    let disk = Function::new_with_args(
        "text",
        r#"const lengths = { "": -1, in: -1, "in/river.txt": 219 };
        return {
            length: (path) => lengths[path],
            names: () => ["river.txt"],
            readsByOffset: () => false,
            open: () => 3,
            read(handle, into) {
                if (text === null) throw new Error("locked");
                const { written } = new TextEncoder().encodeInto(text.slice(0, 100), into);
                text = text.slice(100);
                return written;
            },
            close() {},
        };"#,
    );
    let run = |text: JsValue| {
        let disk = disk.call1(&JsValue::NULL, &text).unwrap().unchecked_into();
        let job = Job::new(TOUR.job).unwrap();
        let scheduler = TaskScheduler::new(&job, Input::on_disk(disk), "nothing".into());
        scheduler.unwrap().finish(None)
    };
    assert_eq!(
        texts(run(TOUR.inputs[0].1.into()).outputs()),
        TOUR.expected()["output"]
    );
    let unreadable = json!({ "code": "unreadable", "path": "in/river.txt", "reason": "locked" });
    assert_eq!(
        view(run(JsValue::NULL).summary())["failure"]["problem"],
        unreadable
    );
}

fn supply_library() {
    static JDK: Dir = include_dir!("$CARGO_MANIFEST_DIR/../java/vm/library");
    static HADOOP: Dir = include_dir!("$CARGO_MANIFEST_DIR/../java/hadoop/library");
    java_compiler::read_library_with(Box::new(|path| {
        JDK.get_file(path)
            .or_else(|| HADOOP.get_file(path))
            .unwrap()
            .contents_utf8()
            .unwrap()
            .into()
    }));
}

/// Each browser compiles generated code in its own way, and has its own size of stack.
#[wasm_bindgen_test]
fn generated_code_prints_what_the_jvm_printed() {
    supply_library();
    let functions: js_sys::WebAssembly::Table = wasm_bindgen::function_table().unchecked_into();
    let before = functions.length();
    let js = |value: Value| JSON::parse(&value.to_string()).unwrap();
    let text = include_str!("../../java/vm/tests/programs/language/HotCode.java");
    let keep = "globalThis.printed = (globalThis.printed ?? '') + new TextDecoder().decode(bytes)";
    let terminal = js_sys::Object::new();
    let print = Function::new_with_args("stream, bytes", keep);
    js_sys::Reflect::set(&terminal, &"print".into(), &print).unwrap();
    crate::generated::compile_java_after(5);
    let ran = run_java(
        js(json!([{ "name": "HotCode.java", "text": text }])),
        js(json!({ "main": "HotCode" })),
        &TOUR.workspace(),
        "records".into(),
        terminal.unchecked_into(),
        None,
        None,
    );
    crate::generated::compile_java_after(java_vm::Compiler::THRESHOLD);
    assert!(ran.is_ok() && functions.length() > before + 50);
    let printed = js_sys::Reflect::get(&js_sys::global(), &"printed".into()).unwrap();
    let expected = include_str!("../../java/vm/tests/programs/language/HotCode.out");
    assert_eq!(printed.as_string().unwrap(), expected);
}

/// The tour's own export, so its expected part files are Hadoop's for this very Java.
#[wasm_bindgen_test]
fn a_java_program_is_checked_run_and_inspected() {
    supply_library();
    let js = |value: Value| JSON::parse(&value.to_string()).unwrap();
    let classes = from_js(java_classes(&Job::new(TOUR.job).unwrap()).unwrap());
    let written = classes
        .as_array()
        .unwrap()
        .iter()
        .filter(|class| class["source"].is_string());
    let mut sources: Vec<_> = written
        .map(|class| json!({ "name": class["name"], "text": class["source"] }))
        .collect();
    sources.dedup();
    let checked = from_js(check_java(js(json!(sources)), None).unwrap());
    let driver = json!({ "class": "example.Driver", "file": "example.Driver", "submitsJob": true });
    assert_eq!(
        [&checked["drivers"], &checked["diagnostics"]],
        [&json!([driver]), &json!([])]
    );
    assert_eq!(checked["main"], "example.Driver");

    let print = Function::new_with_args("stream, bytes", "globalThis.printedTo = stream");
    let terminal = js_sys::Object::new();
    js_sys::Reflect::set(&terminal, &"print".into(), &print).unwrap();
    let run = |args: Value| {
        let launch = js(json!({ "main": "example.Driver", "args": args }));
        run_java(
            js(json!(sources)),
            launch,
            &TOUR.workspace(),
            "records".into(),
            terminal.clone().unchecked_into(),
            None,
            None,
        )
        .unwrap()
    };
    let mut ran = run(json!(["in", "out"]));
    assert_eq!(
        from_js(ran.report())["ending"],
        json!({ "kind": "exit", "status": 0 })
    );
    let expected: Value = serde_json::from_str(TOUR.expected).unwrap();
    assert_eq!(
        String::from_utf8(ran.file("out/part-r-00001").unwrap()).unwrap(),
        expected["output"]["part-r-00001"]
    );
    assert_eq!(
        view(ran.take_inspection(0).unwrap().summary())["picks"],
        Value::Null
    );
    assert!(ran.take_inspection(0).is_none());

    assert_eq!(from_js(run(json!([])).report())["ending"]["status"], 2);
    assert_eq!(
        js_sys::Reflect::get(&js_sys::global(), &"printedTo".into()).unwrap(),
        "err"
    );
}
