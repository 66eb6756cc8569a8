//! A sum that wraps around draws a warning, and keeps Java's result. A hash that does so draws nothing.

use java::Mistake;

use super::{LOOP, NO_COMBINER, draws_on, review, silent, spoilt};

const LARGE: &str = "ann,1,2000000000\nann,1,2000000000\nbob,1,5\n";

#[test]
fn the_warning_names_the_key_and_the_output_is_javas() {
    for changes in [&[][..], &[NO_COMBINER]] {
        let (found, run) = review(&spoilt(changes), LARGE.as_bytes());
        let (sum, key) = ("4000000000".into(), Some("ann 1".into()));
        let mistakes: Vec<_> = found.into_iter().map(|found| found.mistake).collect();
        assert_eq!(mistakes, [Mistake::IntOverflow { sum, wrapped: -294_967_296, key }]);
        let output: Vec<_> = run.unwrap().changes.files.iter().flat_map(|(_, file)| file.to_vec()).collect();
        assert!(String::from_utf8(output).unwrap().contains("ann 1\t-294967296\n"));
    }
}

#[test]
fn however_the_sum_is_written() {
    let each = |body: &str| format!("for (IntWritable score : scores) {{ {body} }}");
    let map = "Map<Integer, Integer> hashMap = new HashMap<>();";
    let list = format!("List<Integer> all = new ArrayList<>(); {}", each("all.add(score.get());"));
    for (code, blamed) in [
        (each("total = score.get() + total;"), "score.get() + total"),
        (each("total += (long) score.get();"), "total += (long)"),
        (format!("long wide = 0; {}\ntotal = (int) wide;", each("wide += score.get();")), "(int) wide"),
        (
            format!("IntWritable sum = new IntWritable(); {}", each("sum.set(sum.get() + score.get());")),
            "sum.set",
        ),
        (
            format!("{map} {}", each("hashMap.put(1, hashMap.getOrDefault(1, 0) + score.get());")),
            "hashMap.put",
        ),
        (format!("{map}\n{}", each("hashMap.merge(1, score.get(), Integer::sum);")), "Integer::sum"),
        (format!("{list}\ntotal = all.stream().mapToInt(n -> n).sum();"), "mapToInt"),
        (format!("{list}\ntotal = all.stream().reduce(0, (a, b) -> a + b);"), "a + b"),
    ] {
        draws_on(LARGE, &[(LOOP, &code), NO_COMBINER], "intOverflow", blamed);
    }
    let stock =
        ("setReducerClass(Total", "setReducerClass(org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer");
    draws_on(LARGE, &[stock, NO_COMBINER], "intOverflow", "IntSumReducer");
}

#[test]
fn a_sum_that_comes_back_is_right() {
    let there_and_back =
        "int n = 0; for (int term : new int[] {2000000000, 2000000000, -2000000000}) n += term;";
    silent(&[("int total = 0;", &format!("int total = 0; {there_and_back}"))]);
    let two_keys = "ann,1,2000000000\nann,1,2000000000\nbob,1,-2000000000\nbob,1,-2000000000\n";
    draws_on(two_keys, &[], "intOverflow", "total +=");
}

#[test]
fn hashes_and_random_numbers_may_wrap_around() {
    let mixers = "
        int big = 2000000000, factor = 131;
        int a = big; for (int i = 0; i < 9; i++) a = 31 * a + big;
        int b = big; for (int i = 0; i < 9; i++) { b *= factor; b += big; }
        int c = big; for (int i = 0; i < 9; i++) { c += big; c ^= c >>> 6; }
        int d = big; for (int i = 0; i < 9; i++) d += \"some long text\".hashCode();
        int e = big; for (int i = 0; i < 9; i++) e += big; int low = e & 0xff;
        int f = big; for (int i = 0; i < 9; i++) f += new Random(i).nextInt();
        int middle = (big + big) >>> 1, checksum = big; checksum += big;
        int time = (int) System.currentTimeMillis();
        int all = java.util.stream.Stream.of(\"some long text\", \"some long text\", \"some long text\").mapToInt(String::hashCode).sum();";
    // Each alone, so that none hides another.
    let (start, mixers) = mixers.trim().split_once('\n').unwrap();
    let methods: String = mixers
        .lines()
        .enumerate()
        .map(|(n, code)| format!("static void m{n}() {{ {start} {code} }}\n"))
        .collect();
    let calls: String = (0..mixers.lines().count()).map(|n| format!("m{n}(); ")).collect();
    silent(&[
        ("public static void main", &format!("{methods} public static void main")),
        ("job.setMapperClass", &format!("{calls} job.setMapperClass")),
        ("name.hashCode() + year", "name.length() + Integer.MAX_VALUE + (year + Integer.MAX_VALUE)"),
    ]);
}
