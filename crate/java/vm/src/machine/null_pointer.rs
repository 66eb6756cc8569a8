//! Words the `NullPointerException` of an op that found null.

use super::{Abrupt, Vm};
use crate::bytecode::{Op, Position};

impl Position {
    /// Like the JVM's message, but it names the null by the user's own text.
    #[cold]
    pub(crate) fn null_pointer(self, vm: &Vm) -> Abrupt {
        let span = self.span();
        let before = |mark: &[char]| {
            span.text()
                .rsplit_once(mark)
                .map(|(null, _)| null.trim_end())
        };
        let (action, null) = match self.op() {
            Op::Call { site, .. } => {
                let method = site.method.method;
                let null = span
                    .text()
                    .rsplit_once(&format!(".{}", method.name))
                    .map(|(null, _)| null.trim_end());
                (
                    format!("invoke \"{}\"", method.jvm_name()),
                    null.or(Some(span.text())),
                )
            }
            Op::GetField { .. } => ("read a field".into(), before(&['.'])),
            Op::SetField { .. } => ("assign a field".into(), before(&['.'])),
            Op::Length { .. } => (
                "read the array length".into(),
                before(&['.']).or(Some(span.text())),
            ),
            Op::GetElement { .. } => ("load from an array".into(), before(&['['])),
            Op::SetElement { .. } => ("store to an array".into(), before(&['['])),
            _ => ("throw exception".into(), None),
        };
        let reason = null
            .filter(|_| self.code.is_user_code)
            .map(|null| format!(" because \"{null}\" is null"));
        vm.throw(
            "java.lang.NullPointerException",
            format!("Cannot {action}{}", reason.unwrap_or_default()),
        )
    }
}
