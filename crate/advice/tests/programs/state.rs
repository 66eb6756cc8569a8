//! State that outlives a call or a record.

use serde_json::{Value, json};

use crate::case::{Case, TOTALS, both_apis, new_api};

fn carried(name: &str) -> Value {
    json!({ "code": "carriedOver", "name": name })
}

/// The reducer has this field, does this for each value, and writes this.
fn reducing(case: &Case, field: &str, step: &str, answer: &str) -> Case {
    case.add("reducer", field)
        .change("sum += amount;", step)
        .change("\"\" + sum", &format!("\"\" + {answer}"))
}

#[test]
fn a_reducers_field_that_is_never_reset() {
    for case in both_apis() {
        for (field, step, answer, output) in [
            ("int kept;", "kept += amount;", "kept", TOTALS),
            (
                "static long kept = 0;",
                "kept = kept + amount;",
                "kept",
                TOTALS,
            ),
            (
                "int kept;",
                "this.kept++;",
                "kept",
                "fig 2\npear 1\nplum 1\n",
            ),
            (
                "int kept = Integer.MIN_VALUE;",
                "if (amount > kept) kept = amount;",
                "kept",
                "fig 4\npear 10\nplum 5\n",
            ),
            (
                "int kept;",
                "kept = Math.max(kept, amount);",
                "kept",
                "fig 4\npear 10\nplum 5\n",
            ),
            (
                "final Set<Integer> kept = new TreeSet<>();",
                "kept.add(amount);",
                "kept",
                "fig [3, 4]\npear [10]\nplum [5]\n",
            ),
            (
                "StringBuilder kept = new StringBuilder();",
                "kept.append('*');",
                "kept",
                "fig **\npear *\nplum *\n",
            ),
            (
                "IntWritable kept = new IntWritable();",
                "kept.set(kept.get() + amount);",
                "kept.get()",
                TOTALS,
            ),
        ] {
            let spoilt = reducing(&case, field, step, answer);
            assert_eq!(spoilt.warns(carried("kept"), step).cured(), output);
        }
    }
}

#[test]
fn a_reducers_field_that_is_meant_to_last() {
    let case = new_api();
    let summing = reducing(&case, "int kept;", "kept += amount;", "kept");
    summing.input("fig,1\nfig,2\n").is_silent();
    (summing.add("reducer", "void reset() { kept = 0; }"))
        .change("int sum = 0;", "reset();")
        .is_silent();
    summing.change("kept", "runningTotal").is_silent();
    reducing(
        &case,
        "int all;",
        "sum += amount; all += amount;",
        "sum + \"/\" + all",
    )
    .is_silent();
    reducing(&case, "int number;", "sum += amount;", "++number").is_silent();
    reducing(
        &case,
        "int place;",
        "out.write(fruit, new Text(\"\" + ++place));",
        "sum",
    )
    .is_silent();
    let for_one_key = "if (fruit.toString().equals(\"fig\")) base += amount; else sum++;";
    reducing(&case, "int base;", for_one_key, "sum * base").is_silent();
    let table = "Map<Integer, Integer> seen = new HashMap<>();";
    reducing(&case, table, "seen.put(amount, amount);", "seen.get(3)").is_silent();
    let cleanup = "protected void cleanup(Context out) throws IOException, InterruptedException {
        out.write(new Text(\"all\"), new Text(\"\" + kept)); }";
    summing.add("reducer", cleanup).is_silent();
}

#[test]
fn a_reducers_field_that_is_only_trimmed() {
    let builder = "StringBuilder kept = new StringBuilder();";
    let joining = reducing(&new_api(), builder, "kept.append(1).append(',');", "kept");
    for trim in [
        "kept.deleteCharAt(kept.length() - 1);",
        "kept.setLength(kept.length() - 1);",
        "if (kept.length() > 0) kept.delete(kept.length() - 1, kept.length());",
    ] {
        let trimmed = joining.add("reduce", trim);
        assert_eq!(
            trimmed.warns(carried("kept"), "append").cured(),
            "fig 1,1\npear 1\nplum 1\n"
        );
    }
    let drain = "while (kept.length() > 0) kept.deleteCharAt(kept.length() - 1);";
    joining
        .change("\"\" + kept));", &format!("\"\" + kept)); {drain}"))
        .is_silent();

    let step = "kept.add(amount); if (kept.size() > 1) kept.poll();";
    let top = reducing(
        &new_api(),
        "PriorityQueue<Integer> kept = new PriorityQueue<>();",
        step,
        "kept",
    );
    assert_eq!(
        top.warns(carried("kept"), step).cured(),
        "fig [4]\npear [10]\nplum [5]\n"
    );
    // These are a moving window, and a top N of all the keys.
    top.change("PriorityQueue", "LinkedList").is_silent();
    let cleanup = "protected void cleanup(Context out) throws IOException, InterruptedException {
        out.write(new Text(\"all\"), new Text(\"\" + kept)); }";
    top.change("out.write(fruit, new Text(\"\" + kept));", "")
        .add("reducer", cleanup)
        .is_silent();
}

#[test]
fn a_reducers_field_that_is_emptied_under_another_name() {
    let listing = reducing(
        &new_api(),
        "List<Integer> kept = new ArrayList<>();",
        "kept.add(amount);",
        "kept",
    );
    let then = |code: &str| listing.change("\"\" + kept));", &format!("\"\" + kept)); {code}"));
    let walk =
        "for (Iterator<Integer> it = kept.iterator(); it.hasNext();) { it.next(); it.remove(); }";
    for emptying in [
        walk,
        "kept.subList(0, kept.size()).clear();",
        "List<Integer> same = kept; same.clear();",
    ] {
        assert_eq!(
            then(emptying).is_silent(),
            "fig [4, 3]\npear [10]\nplum [5]\n"
        );
    }
    then(&walk.replace("kept.", "new ArrayList<>(kept).")).warns(carried("kept"), "kept.add");
}

#[test]
fn grand_totals_serial_numbers_and_places() {
    let case = new_api();
    for field in ["int all;", "long all;"] {
        reducing(
            &case,
            field,
            "sum += amount; all += each.get();",
            "sum + \"/\" + all",
        )
        .is_silent();
    }
    let rows = case.change("int sum = 0;", "int sum = 0; String rows = \"\";");
    for step in [
        "rows += ++id + \":\" + amount;",
        "rows += id + \":\" + amount; id++;",
    ] {
        reducing(&rows, "int id;", step, "rows").is_silent();
    }
    reducing(&case, "int place = 1, seen;", "seen++;", "place")
        .change("\"\" + place));", "\"\" + place)); place = seen + 1;")
        .is_silent();
    reducing(&case, "int rank;", "rank += amount;", "rank").is_silent();
    for (field, name) in [("int pageRank;", "pageRank"), ("double rank;", "rank")] {
        let step = format!("{name} += amount;");
        reducing(&case, field, &step, name)
            .warns(carried(name), &step)
            .cured();
    }
}

#[test]
fn a_total_that_is_built_in_a_lambda_or_written_by_a_helper() {
    let case = new_api();
    let step = "amounts.forEach(it -> kept += it.get());";
    let walking = reducing(&case, "int kept;", "", "kept")
        .change(
            "IntWritable each : amounts",
            "IntWritable each : new IntWritable[0]",
        )
        .add("reduce", step);
    assert_eq!(walking.warns(carried("kept"), step).cured(), TOTALS);

    let helped = |written: &str, passed: &str| {
        reducing(&case, "int kept;", "kept += amount;", "kept")
            .change("out.write(fruit, new Text(\"\" + kept));", &format!("emit(fruit, {passed}, out);"))
            .add("reducer", &format!("void emit(Text key, int n, Context out) throws IOException, InterruptedException {{
                out.write(key, new Text(\"\" + {written})); }}"))
    };
    for (written, passed) in [("n", "kept"), ("kept", "0")] {
        assert_eq!(
            helped(written, passed)
                .warns(carried("kept"), "kept +=")
                .cured(),
            TOTALS
        );
    }
    helped("1", "kept").is_silent();
}

#[test]
fn a_mappers_total() {
    let adding = |step: &str| {
        new_api()
            .change("Integer.parseInt(cells[1])", "total")
            .add("mapper", "int total;")
            .add(
                "map",
                &format!("for (int i = 1; i < cells.length; i++) {step}"),
            )
    };
    let step = "total += Integer.parseInt(cells[i]);";
    assert_eq!(adding(step).warns(carried("total"), step).cured(), TOTALS);
    adding("total++;").is_silent();
}

#[test]
fn names_that_are_kept_from_a_header() {
    let keeping = |code: &str| {
        new_api()
            .input("name,0\nfig,3\n")
            .add("mapper", "List<String> names = new ArrayList<>();")
            .add("map", code)
            .change("new Text(cells[0])", "new Text(names.get(0))")
    };
    for code in [
        "if (offset.get() == 0) { for (String it : cells) names.add(it); return; }",
        "if (names.isEmpty()) for (String it : cells) names.add(it);",
        "for (String it : cells) if (offset.get() == 0) names.add(it);",
    ] {
        assert_eq!(keeping(code).is_silent(), "name 3\n");
    }
    keeping("for (String it : cells) if (!it.isEmpty()) names.add(it);")
        .warns(carried("names"), "names.add");
}

#[test]
fn a_mappers_field_that_is_never_reset() {
    for case in both_apis() {
        let keyed = |field, step| {
            case.add("mapper", field)
                .add("map", step)
                .change("new Text(cells[0])", "new Text(name.toString())")
        };
        let builder = "StringBuilder name = new StringBuilder();";
        let spoilt = keyed(builder, "name.append(cells[0]);");
        assert_eq!(spoilt.warns(carried("name"), "append").cured(), TOTALS);
        let list = "List<String> name = new ArrayList<>();";
        keyed(list, "for (String cell : cells) name.add(cell);")
            .warns(carried("name"), "name.add")
            .cured();

        keyed(builder, "name.setLength(0); name.append(cells[0]);").is_silent();
        case.add("mapper", "Set<String> seen = new HashSet<>(); int row;")
            .add(
                "map",
                "for (String cell : cells) if (!seen.add(cell)) return;",
            )
            .change("cells[0])", "cells[0] + ++row)")
            .is_silent();
    }
}

/// The values are beans with this field, which `readFields` reads in this way.
fn shuffling(field: &str, write: &str, read: &str) -> Case {
    let bean = format!(
        "public static class Crate implements Writable {{ int amount; {field}
            public void write(DataOutput to) throws IOException {{ to.writeInt(amount); {write} }}
            public void readFields(DataInput in) throws IOException {{
                amount = in.readInt();
                {read} }}
            int get() {{ return amount; }}
            static Crate of(int amount) {{ Crate it = new Crate(); it.amount = amount; return it; }} }}"
    );
    new_api()
        .change("new IntWritable(", "Crate.of(")
        .change("IntWritable", "Crate")
        .add("members", &bean)
}

#[test]
fn read_fields_that_leaves_the_last_record() {
    let uncleared = |is_optional| json!({ "code": "unclearedField", "isOptional": is_optional });
    let write = "to.writeInt(2); for (int i = 0; i < 2; i++) to.writeUTF(\"t\" + i);";
    let each = |step| format!("for (int n = in.readInt(); n > 0; n--) {step}");
    let list = "List<String> tags = new ArrayList<>();";
    for (field, step) in [
        (list, "tags.add(in.readUTF());"),
        (
            "Map<String, Integer> tags = new HashMap<>();",
            "tags.put(in.readUTF(), n);",
        ),
        ("String tags = \"\";", "tags += in.readUTF();"),
    ] {
        shuffling(field, write, &each(step))
            .warns(uncleared(false), step)
            .cured();
    }
    let adding = each("tags.add(in.readUTF());");
    shuffling(list, write, &format!("tags = new ArrayList<>(); {adding}")).is_silent();
    shuffling(list, write, &adding)
        .change("sum += amount;", "sum += amount; each.tags.clear();")
        .is_silent();

    let write = "to.writeBoolean(note != null); if (note != null) to.writeUTF(note);";
    let read = "if (in.readBoolean()) note = in.readUTF();";
    shuffling("String note;", write, read)
        .warns(uncleared(true), read)
        .cured();
    shuffling("String note;", write, &format!("{read} else note = null;")).is_silent();
}
