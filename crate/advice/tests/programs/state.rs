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
