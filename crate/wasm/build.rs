fn main() {
    // The Java VM adds the functions that it generates to the table.
    let is_set = |name, value| std::env::var(name).is_ok_and(|it| it == value);
    if is_set("CARGO_CFG_TARGET_FAMILY", "wasm") && is_set("CARGO_FEATURE_FULL", "1") {
        println!("cargo::rustc-link-arg=--growable-table");
    }
}
