//! The library's methods that a trial knows by heart. It tries all others from their source.

use java_compiler::model::Method;

use super::fields::Encoding;
use super::trial::{Phase, Symbol, Trial};

const TEXT: &str = "org.apache.hadoop.io.Text";
/// Where a `Text` keeps its symbol, and a box its value.
const CONTENT: usize = 0;

impl Trial<'_> {
    /// `None` if the method is not known. The inner `None` is the trial's failure.
    pub fn call_known(
        &mut self,
        method: &'static Method,
        arguments: &[Symbol],
    ) -> Option<Option<Symbol>> {
        let class = Some(method.owner).filter(|class| class.is_library())?;
        Some(match (class.simple_name(), method.name, arguments) {
            ("DataInputStream" | "WritableUtils", name, [Symbol::Input]) => {
                encoding_read_by(name).and_then(|encoding| self.read(encoding))
            }
            ("String", "compareTo", &[left, right])
            | ("Double" | "Float" | "Boolean", "compare", &[left, right]) => self
                .order_of(left, right)
                .map(|(_, order)| Symbol::of_order(order)),
            ("String", "equals", &[left, right]) => self.are_equal(left, right),
            (
                "Integer" | "Long" | "Short" | "Byte" | "Character" | "Boolean",
                "valueOf",
                &[value],
            ) if method.parameters[0].primitive().is_some() => {
                let boxed = self.allocate(class);
                boxed.filter(|&boxed| self.set_field(boxed, CONTENT, value).is_some())
            }
            ("Text" | "BinaryComparable", ..) => self.call_on_text(method, arguments),
            _ => return None,
        })
    }

    /// No other method of a `Text` can be tried, since some show what earlier keys left in its array.
    fn call_on_text(&mut self, method: &Method, arguments: &[Symbol]) -> Option<Symbol> {
        let content = |trial: &Self, text| {
            (trial.class_of(text)?.name == TEXT).then(|| trial.field(text, CONTENT))?
        };
        let &this = arguments.first()?;
        let own = content(self, this)?;
        match (method.name, &arguments[1..]) {
            ("<init>", []) => Some(Symbol::Unknown),
            ("<init>", [_]) if self.phase == Phase::Constructing => Some(Symbol::Unknown),
            ("readFields", [Symbol::Input]) => {
                let value = self.read(Encoding::Text)?;
                self.set_field(this, CONTENT, value)
                    .map(|()| Symbol::Unknown)
            }
            ("compareTo", &[other]) => {
                let (_, order) = self.order_of(own, content(self, other)?)?;
                Some(Symbol::of_order(order))
            }
            ("equals", &[other]) => self.are_equal(own, content(self, other)?),
            _ => None,
        }
    }

    fn are_equal(&self, left: Symbol, right: Symbol) -> Option<Symbol> {
        let (_, order) = self.order_of(left, right)?;
        Some(Symbol::Number(order.is_eq().into()))
    }
}

fn encoding_read_by(method: &str) -> Option<Encoding> {
    Some(match method {
        "readBoolean" => Encoding::Boolean,
        "readByte" => Encoding::Byte,
        "readShort" => Encoding::Short,
        "readChar" => Encoding::Char,
        "readInt" => Encoding::Int,
        "readLong" => Encoding::Long,
        "readVInt" => Encoding::VInt,
        "readVLong" => Encoding::VLong,
        "readFloat" => Encoding::Float,
        "readDouble" => Encoding::Double,
        "readUTF" => Encoding::Utf,
        _ => return None,
    })
}
