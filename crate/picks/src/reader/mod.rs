//! The serde `Deserializer` for job files. People write these files by hand, so every error has the
//! path to the value at fault and says in plain words what is allowed there. Unknown fields are
//! always refused.

mod error;
mod pick;
mod syntax;

use serde::de::value::SeqDeserializer;
use serde::de::{DeserializeSeed, Deserializer, Error, IntoDeserializer, MapAccess, Visitor};

use self::error::{ReadError, is_misspelling, one_of, quoted};
use self::pick::Pick;
pub(crate) use self::pick::pick_enum;
pub use self::syntax::Json;

type Result<T> = std::result::Result<T, ReadError>;

/// A value in the file, and the path to it.
pub struct Node<'j> {
    pub json: &'j Json,
    path: String,
}

impl<'j> Node<'j> {
    pub fn root(json: &'j Json) -> Self {
        let path = String::new();
        Self { json, path }
    }

    pub fn error(&self, message: String) -> ReadError {
        ReadError::new(message).at(&self.path)
    }

    pub fn mismatch(&self, expected: &str) -> ReadError {
        self.error(self.json.mismatch(expected))
    }

    /// Finds a field that decides how the other fields are read. `allowed` describes its values.
    pub fn leading_field(&self, name: &'static str, allowed: &str) -> Result<Self> {
        let entries = self.entries(&[name])?;
        let mut found = entries.iter().filter(|(key, _)| key == name);
        match (found.next(), found.next()) {
            (Some((_, json)), None) => Ok(self.field(name, json)),
            (Some(_), Some(_)) => Err(ReadError::duplicate_field(name).at(&self.path)),
            (None, _) => Err(self.misspelling_of(name, &[]).unwrap_or_else(|| {
                self.error(format!("missing field `{name}`, expected {allowed}"))
            })),
        }
    }

    pub fn field(&self, name: &str, json: &'j Json) -> Self {
        let path = format!("{}.{name}", self.path);
        Self { json, path }
    }

    fn item(&self, index: usize, json: &'j Json) -> Self {
        let path = format!("{}[{index}]", self.path);
        Self { json, path }
    }

    /// The entries of an object. `fields` are named in the error if this is not an object.
    fn entries(&self, fields: &[&str]) -> Result<&'j [(String, Json)]> {
        match self.json {
            Json::Object(entries) => Ok(entries),
            _ if fields.is_empty() => Err(self.mismatch("a JSON object")),
            _ => Err(self.mismatch(&format!("a JSON object with {}", quoted(fields)))),
        }
    }

    fn unknown_fields(&self, known: &[&str]) -> impl Iterator<Item = &'j str> {
        let entries = self.entries(&[]).unwrap_or_default();
        let names = entries.iter().map(|(name, _)| name.as_str());
        names.filter(|name| !known.contains(name))
    }

    fn unknown_field(&self, name: &str, expected: &[&str]) -> ReadError {
        ReadError::unknown("field", name, expected).at(&format!("{}.{name}", self.path))
    }

    /// The error for an unknown field that was probably meant to be the `missing` one.
    fn misspelling_of(&self, missing: &str, known: &[&str]) -> Option<ReadError> {
        let mut unknown = self.unknown_fields(known);
        let name = unknown.find(|name| is_misspelling(name, missing))?;
        Some(self.unknown_field(name, &[missing]))
    }

    fn variant(&self, variants: &[&str]) -> Result<&'j str> {
        match self.json {
            Json::String(name) if variants.contains(&name.as_str()) => Ok(name),
            Json::String(name) => Err(ReadError::unknown("variant", name, variants).at(&self.path)),
            _ => Err(self.mismatch(&one_of(variants))),
        }
    }

    fn whole_number(&self, min: i64, max: i64) -> Result<i64> {
        if let Json::Number(number) = self.json
            && let Some(number) = number.as_i64()
            && (min..=max).contains(&number)
        {
            return Ok(number);
        }
        Err(self.mismatch(&format!("a whole number from {min} to {max}")))
    }

    fn field_reader(&self, fields: &[&str]) -> Result<FieldReader<'j>> {
        let entries = self.entries(fields)?.iter();
        let nodes = entries.map(|(name, json)| (name.as_str(), self.field(name, json)));
        Ok(FieldReader {
            fields: nodes.collect::<Vec<_>>().into_iter(),
            value: None,
        })
    }

    /// Improves an error from reading a struct with these fields.
    fn explain(&self, error: ReadError, fields: &[&str]) -> ReadError {
        if error.path.is_none()
            && let Some(missing) = error.missing_field
            && let Some(misspelling) = self.misspelling_of(missing, fields)
        {
            return misspelling;
        }
        error.at(&self.path)
    }
}

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.json {
            Json::Null => visitor.visit_unit(),
            Json::Bool(value) => visitor.visit_bool(*value),
            Json::Number(number) => number.deserialize_any(visitor).map_err(Error::custom),
            Json::String(text) => visitor.visit_str(text),
            Json::List(_) => self.deserialize_seq(visitor),
            Json::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.json {
            Json::Bool(value) => visitor.visit_bool(*value),
            _ => Err(self.mismatch("true or false")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.json {
            Json::String(text) => visitor.visit_str(text),
            _ => Err(self.mismatch("a string")),
        }
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i64(self.whole_number(i32::MIN.into(), i32::MAX.into())?)
    }

    fn deserialize_u16<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i64(self.whole_number(0, u16::MAX.into())?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i64(self.whole_number(0, u32::MAX.into())?)
    }

    /// Serde calls this for a `usize`, which has 32 bits in wasm.
    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_u32(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.json {
            Json::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Json::List(items) = self.json else {
            return Err(self.mismatch("a list"));
        };
        let items = items.iter().enumerate();
        let nodes: Vec<_> = items.map(|(index, json)| self.item(index, json)).collect();
        visitor.visit_seq(SeqDeserializer::new(nodes.into_iter()))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_map(self.field_reader(&[])?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let value = visitor
            .visit_map(self.field_reader(fields)?)
            .map_err(|error| self.explain(error, fields))?;
        match self.unknown_fields(fields).next() {
            Some(name) => Err(self.unknown_field(name, fields)),
            None => Ok(value),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        type_name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        if type_name != pick::TYPE_NAME {
            return visitor.visit_enum(self.variant(variants)?.into_deserializer());
        }
        let kind = self.leading_field("kind", &one_of(variants))?;
        let mut options = self.entries(&[])?.to_vec();
        options.retain(|(name, _)| name != "kind");
        visitor.visit_enum(Pick {
            kind: kind.variant(variants)?,
            options: Node {
                json: &Json::Object(options),
                path: self.path,
            },
        })
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u8 f32 f64 char str bytes byte_buf unit unit_struct tuple tuple_struct
        identifier ignored_any
    }
}

struct FieldReader<'j> {
    fields: std::vec::IntoIter<(&'j str, Node<'j>)>,
    /// The value of the field whose name was read last.
    value: Option<Node<'j>>,
}

impl<'de> MapAccess<'de> for FieldReader<'_> {
    type Error = ReadError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some((name, value)) = self.fields.next() else {
            return Ok(None);
        };
        self.value = Some(value);
        seed.deserialize(name.into_deserializer()).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        let value = self.value.take().expect("serde reads the name first");
        let path = value.path.clone();
        seed.deserialize(value).map_err(|error| error.at(&path))
    }
}

impl IntoDeserializer<'_, ReadError> for Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
