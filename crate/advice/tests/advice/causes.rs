//! The finding that explains a failure comes before the other warnings.

use serde_json::Value;

use crate::shuffle::by_letter;
use crate::{Case, csv};

fn codes(case: &Case) -> Vec<Value> {
    let advice = case.advice();
    advice
        .iter()
        .map(|it| it["finding"]["code"].clone())
        .collect()
}

#[test]
fn bad_bytes_that_fail_nothing_follow_the_cause() {
    let header = csv(b"name,score\nada,1,\xd5\xc5\nbo,2\n");
    assert_eq!(codes(&header), ["header", "notUtf8"]);
    let parted = by_letter("", 3).text(b"d \xd5\xc5\n").reducers(2);
    assert_eq!(codes(&parted), ["illegalPartition", "notUtf8"]);
}

#[test]
fn bad_bytes_that_fail_the_job_come_first() {
    assert_eq!(codes(&csv(b"ada,1\nbo,\xa3\xb2\ncy,3\n"))[0], "notUtf8");
    csv("ada,1\nbo,2\ncy,3\n").is_silent();
}
