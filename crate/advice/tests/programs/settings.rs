//! Settings that come too late, are ignored, or are missing.

use serde_json::{Value, json};

use crate::case::{Case, TOTALS, both_apis, new_api, old_api};

const SEPARATOR: &str = "conf.set(\"mapreduce.output.textoutputformat.separator\", \"=\");";
const WITH_SEPARATOR: &str = "fig=7\npear=10\nplum=5\n";

fn lost(loss: Value) -> Value {
    json!({ "code": "lostSetting", "loss": loss })
}

#[test]
fn after_the_job_has_copied_its_configuration() {
    for case in both_apis() {
        let drawn =
            (case.add("driver", SEPARATOR)).warns(lost(json!({ "kind": "afterCopy" })), SEPARATOR);
        assert_eq!(drawn.cured(), WITH_SEPARATOR);
        assert_eq!(case.add("first", SEPARATOR).is_silent(), WITH_SEPARATOR);

        let for_driver =
            "conf.set(\"fs.trash.interval\", \"0\"); conf.set(\"a\", \"1\"); conf.get(\"a\");";
        case.add("driver", for_driver).is_silent();
        let for_next_job = "if (args.length > 0) new org.apache.hadoop.mapred.JobConf(conf);";
        case.add("driver", SEPARATOR)
            .add("last", for_next_job)
            .is_silent();
    }
    let cache = "org.apache.hadoop.filecache.DistributedCache.addCacheFile(new Path(\"in/a.csv\").toUri(), conf);";
    (new_api().add("driver", cache))
        .warns(lost(json!({ "kind": "afterCopy" })), cache)
        .cured();
}

#[test]
fn a_configuration_that_the_job_is_not_given() {
    for (case, making) in [(new_api(), "getInstance"), (old_api(), "JobConf")] {
        let bare = case.change(&format!("{making}(conf)"), &format!("{making}()"));
        bare.is_silent();
        let drawn =
            (bare.add("first", SEPARATOR)).warns(lost(json!({ "kind": "notGiven" })), SEPARATOR);
        assert_eq!(drawn.cured(), WITH_SEPARATOR);
    }
}

#[test]
fn set_in_a_task() {
    let setting = new_api().add("map", "out.getConfiguration().setInt(\"bonus\", 1);");
    setting.is_silent();
    (setting.add(
        "reduce",
        "sum += out.getConfiguration().getInt(\"bonus\", 0);",
    ))
    .warns(lost(json!({ "kind": "inTask", "to": "reduce" })), "setInt");
    (setting.add("last", "job.getConfiguration().get(\"bonus\");"))
        .warns(lost(json!({ "kind": "inTask", "to": "driver" })), "setInt");
}

#[test]
fn after_the_job_is_submitted() {
    let reducers = "job.setNumReduceTasks(2);";
    for case in both_apis() {
        case.add("last", reducers)
            .warns(json!({ "code": "lateSetting" }), reducers);
    }
    old_api()
        .add("last", "FileInputFormat.setInputPaths(job, \"in/a.csv\");")
        .add(
            "last",
            "FileOutputFormat.setOutputPath(job, new Path(\"again\")); JobClient.runJob(job);",
        )
        .is_silent();
}

fn setting(case: &Case, name: &str) -> Case {
    case.add("first", &format!("conf.set(\"{name}\", \"9\");"))
}

#[test]
fn ignored_by_the_api_or_the_format() {
    let ignored = |by| json!({ "code": "ignoredSetting", "ignorer": by });
    for name in [
        "mapreduce.input.fileinputformat.split.maxsize",
        "mapred.max.split.size",
    ] {
        setting(&old_api(), name).warns(ignored("oldApi"), name);
        setting(&new_api(), name).is_silent();
    }
    setting(&new_api(), "mapreduce.job.maps").notes(ignored("newApi"), "job.maps");
    setting(&old_api(), "mapreduce.job.maps").is_silent();

    let lines = new_api().add("driver", "NLineInputFormat.setNumLinesPerSplit(job, 2);");
    lines.warns(ignored("notNLine"), "setNumLinesPerSplit");
    (lines.add("driver", "job.setInputFormatClass(NLineInputFormat.class);")).is_silent();
    let separator = "mapreduce.input.keyvaluelinerecordreader.key.value.separator";
    setting(&new_api(), separator).warns(ignored("notKeyValue"), separator);
}

#[test]
fn a_misspelt_property() {
    let misspelt = new_api().add("first", &SEPARATOR.replace("separator", "seperator"));
    let drawn = misspelt.warns(json!({ "code": "misspeltSetting" }), "seperator");
    assert_eq!(drawn.cured(), WITH_SEPARATOR);
    setting(&new_api(), "sales.least").is_silent();
    setting(&new_api(), "mapreduce.map.memory.mb").is_silent();
}

#[test]
fn a_class_that_is_never_set() {
    for case in both_apis() {
        for (class, setter) in [("Read", "setMapperClass"), ("Total", "setReducerClass")] {
            let unset = case.change(&format!("job.{setter}({class}.class);"), "");
            let mistake = json!({ "code": "unsetClass", "class": class, "setter": setter });
            assert_eq!(unset.warns(mistake, "job").cured(), TOTALS);
        }
        let no_reducer = case.change("job.setReducerClass(Total.class);", "");
        no_reducer
            .add("driver", "job.setNumReduceTasks(0);")
            .is_silent();
    }
    new_api()
        .change("(Total.class)", "(Reducer.class)")
        .is_silent();
}

#[test]
fn a_class_that_may_be_for_another_driver() {
    let reducer = "class Count extends Reducer<Text, IntWritable, Text, Text> {
        protected void reduce(Text key, Iterable<IntWritable> values, Context out) {} }";
    let apart = new_api()
        .change(
            "job.setReducerClass(Total.class);",
            "Total.class.getName();",
        )
        .change(
            "public class Sales",
            &format!("{reducer} public class Sales"),
        );
    apart.warns(json!({ "code": "unsetClass", "class": "Count" }), "job");
    let other = "class Other { public static void main(String[] args) {} } public class Sales";
    apart.change("public class Sales", other).is_silent();
}

#[test]
fn offsets_in_the_output() {
    let copying = new_api()
        .change("(Total.class)", "(Reducer.class)")
        .change("job.setMapOutputKeyClass(Text.class);", "")
        .change("job.setMapOutputValueClass(IntWritable.class);", "");
    (copying.change("(Read.class)", "(Mapper.class)")).notes(
        json!({ "code": "offsetKeys", "hasDefaultMapper": true }),
        "setOutputPath",
    );
    let own = copying
        .change("Text, Text, IntWritable> {", "Text, LongWritable, Text> {")
        .change(
            "new Text(cells[0]), new IntWritable(Integer.parseInt(cells[1]))",
            "offset, line",
        );
    own.notes(json!({ "code": "offsetKeys" }), "offset, line");
    own.add("map", "offset.set(Long.parseLong(cells[1]));")
        .is_silent();
}

#[test]
fn a_class_of_the_other_api() {
    let other = |is_old| json!({ "code": "otherApi", "isOld": is_old });
    let identity = new_api()
        .change(
            "import java.util.*;",
            "import org.apache.hadoop.mapred.lib.IdentityReducer;",
        )
        .change("(Total.class)", "(IdentityReducer.class)");
    identity.warns(other(true), "setReducerClass").cured();
    old_api()
        .change(
            "(Total.class)",
            "(org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer.class)",
        )
        .warns(other(false), "setReducerClass");
}

fn with_bonus() -> Case {
    new_api().add(
        "reduce",
        "sum += out.getConfiguration().getInt(\"bonus\", 0);",
    )
}

#[test]
fn a_late_setting_that_the_driver_prints() {
    for print in [
        "System.out.println(conf.get(\"bonus\"));",
        "System.out.println(conf);",
    ] {
        let late = format!("conf.setInt(\"bonus\", 1); {print}");
        let drawn = with_bonus()
            .add("driver", &late)
            .warns(lost(json!({ "kind": "afterCopy" })), &late);
        assert_eq!(drawn.cured(), "fig 8\npear 11\nplum 6\n");
        with_bonus().add("first", &late).is_silent();
    }
}

#[test]
fn a_second_configuration_that_no_job_gets() {
    let other = "Configuration other = new Configuration(); other.setInt(\"bonus\", 1);";
    with_bonus()
        .add("first", other)
        .warns(lost(json!({ "kind": "unused" })), other)
        .has_no_fix();
    new_api().add("first", other).is_silent();
    with_bonus()
        .add("first", other)
        .add("first", "if (args.length > 0) conf = other;")
        .is_silent();
    with_bonus()
        .add("first", other)
        .change("getInstance(conf)", "getInstance(other)")
        .is_silent();
}
