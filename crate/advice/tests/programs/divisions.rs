//! Divisions of whole numbers that lose a fraction, and those that are meant to.

use serde_json::json;

use crate::case::{Case, both_apis, new_api};

const MARKS: &str = "ann,70\nann,75\n";
const HELPERS: &str = "static double same(double x) { return x; }
    static double bucket(int x, int width) { return x / width; }
    static final int TEN = 10;
    static int step = 10;";

/// The reducer writes `value`, after `statements`. `n` is its number of values.
fn writing(case: &Case, statements: &str, value: &str) -> Case {
    case.input(MARKS)
        .add("members", HELPERS)
        .change("int sum = 0;", "int sum = 0, n = 0;")
        .change("sum += amount;", "sum += amount; n++;")
        .add("reduce", statements)
        .change("\"\" + sum", &format!("\"\" + ({value})"))
}

#[test]
fn a_mean_of_whole_numbers() {
    for case in both_apis() {
        let mistake = json!({ "code": "integerDivision", "division": "sum / n", "to": "double" });
        let drawn = writing(&case, "", "new DoubleWritable(sum / n)").warns(mistake, "sum / n");
        assert_eq!(drawn.cured(), "ann 72.5\n");
        let correct = writing(&case, "", "new DoubleWritable((double) sum / n)");
        assert_eq!(correct.is_silent(), "ann 72.5\n");
    }
}

#[test]
fn each_way_to_widen() {
    for (statements, value, fixed) in [
        ("double mean = sum / n;", "mean", "72.5"),
        ("float mean; mean = sum / n;", "mean", "72.5"),
        ("long all = sum; double mean = all / n;", "mean", "72.5"),
        ("Integer all = sum; double mean = all / n;", "mean", "72.5"),
        ("double mean = n == 0 ? 0 : sum / n;", "mean", "72.5"),
        ("", "n == 0 ? 0.0 : sum / n", "72.5"),
        ("", "new FloatWritable(sum / n)", "72.5"),
        ("", "(double) (sum / n)", "72.5"),
        ("", "(double) (sum / n) * 100", "7250.0"),
        ("", "sum / n * 1.0", "72.5"),
        ("", "same((sum + 2) / n)", "73.5"),
        ("", "same((sum > 0 ? sum : 0) / n)", "72.5"),
        ("", "same((sum + 1) / (n + 2))", "36.5"),
        ("", "same(sum * 3 / n)", "217.5"),
        ("", "same(sum / 20 / n)", "3.5"),
        ("", "same(1 / n)", "0.5"),
    ] {
        let drawn = writing(&new_api(), statements, value)
            .warns(json!({ "code": "integerDivision" }), " / ");
        assert_eq!(
            drawn.cured(),
            format!("ann {fixed}\n"),
            "{statements}{value}"
        );
    }
}

#[test]
fn only_in_code_that_a_task_runs() {
    let case = new_api().add(
        "members",
        "static double mean(int a, int b) { return a / b; }",
    );
    let drawn =
        writing(&case, "", "mean(sum, n)").warns(json!({ "code": "integerDivision" }), "a / b");
    assert_eq!(drawn.cured(), "ann 72.5\n");
    case.is_silent();
    case.add("last", "mean(1, 2);").is_silent();
}

#[test]
fn a_mean_in_a_field_of_counts() {
    let case = new_api().add("reducer", "int seen = 0;");
    writing(&case, "seen = n;", "same(sum / seen)")
        .warns(json!({ "code": "integerDivision" }), "sum / seen");
}

#[test]
fn divisions_that_are_correct_or_meant() {
    let setting = "out.getConfiguration().getInt(\"width\", 10)";
    let case = new_api().add("reducer", "int wide;");
    let statements = format!("int width = 10, chosen = {setting}; wide = {setting};");
    let values = [
        "same(sum * 1.0 / n)",
        "same(sum / (double) n)",
        "new IntWritable(sum / n)",
        "new LongWritable(sum / n)",
        "same(sum / 10 * 10)",
        "same(sum / n * n)",
        "(double) (sum / n) * n",
        "sum / n * 0.5",
        "same(sum / 10)",
        "same(sum / TEN)",
        "same(sum / step)",
        "same(sum / width)",
        "same((long) sum / width)",
        "same(sum / chosen)",
        "same(sum / wide)",
        "bucket(sum, 10)",
        "Math.floor(sum / 10)",
        "Math.floor(sum / n)",
        "Math.floor((double) (sum / n))",
        "Math.round(sum / n)",
        "Math.pow(2, sum / n)",
        "(int) Math.sqrt(sum / n)",
        "same((sum + n - 1) / n)",
        "sum * 100 / n / 100.0",
        "(double) (sum * 100 / n) / 100",
        "sum / n > 59.5",
    ];
    let all = values.map(|it| format!("\"\" + ({it})")).join("\n+ ");
    writing(&case, &statements, &all).is_silent();
    writing(
        &case,
        "double each = sum / n, left = sum % n;",
        "each + left",
    )
    .is_silent();
}
