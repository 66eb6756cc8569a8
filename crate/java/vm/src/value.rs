//! What a register, a field or an array's element holds.

use java_compiler::ast::Primitive;
use java_compiler::model::Type;

use crate::heap::Ref;

/// Which of the variants of [`Value`] a type has. Null is a `Ref`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    Int,
    Long,
    Float,
    Double,
    Ref,
}

impl Kind {
    pub fn of(ty: Type) -> Self {
        Self::of_primitive(ty.primitive())
    }

    pub fn of_primitive(primitive: Option<Primitive>) -> Self {
        match primitive {
            None => Self::Ref,
            Some(Primitive::Long) => Self::Long,
            Some(Primitive::Float) => Self::Float,
            Some(Primitive::Double) => Self::Double,
            Some(_) => Self::Int,
        }
    }
}

/// As on the JVM, `boolean`, `byte`, `short` and `char` are all `Int`.
#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Null,
    Ref(Ref),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
}

/// The checker guarantees that a value is read as the right kind. A wrong kind would give zero or
/// null.
impl Value {
    /// The opposite of `bits`, for any kind but `Ref`.
    #[inline(always)]
    pub(crate) fn number(kind: Kind, bits: u64) -> Self {
        match kind {
            Kind::Int => Self::Int(bits as i32),
            Kind::Long => Self::Long(bits as i64),
            Kind::Float => Self::Float(f32::from_bits(bits as u32)),
            Kind::Double => Self::Double(f64::from_bits(bits)),
            Kind::Ref => Self::Null,
        }
    }

    pub(crate) fn zero(kind: Kind) -> Self {
        Self::number(kind, 0)
    }

    #[inline(always)]
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Int(_) => Kind::Int,
            Self::Long(_) => Kind::Long,
            Self::Float(_) => Kind::Float,
            Self::Double(_) => Kind::Double,
            Self::Null | Self::Ref(_) => Kind::Ref,
        }
    }

    /// As it lies in a field of that kind. A reference is its object's address.
    #[inline(always)]
    pub(crate) fn bits(&self, kind: Kind) -> u64 {
        debug_assert_eq!(self.kind(), kind);
        match kind {
            Kind::Int => self.int() as u64,
            Kind::Long => self.long() as u64,
            Kind::Float => self.float().to_bits().into(),
            Kind::Double => self.double().to_bits(),
            Kind::Ref => self.object().map_or(0, |object| object.address() as u64),
        }
    }

    #[inline(always)]
    pub fn int(&self) -> i32 {
        if let Self::Int(number) = self {
            *number
        } else {
            0
        }
    }

    #[inline(always)]
    pub fn long(&self) -> i64 {
        if let Self::Long(number) = self {
            *number
        } else {
            0
        }
    }

    #[inline(always)]
    pub fn float(&self) -> f32 {
        if let Self::Float(number) = self {
            *number
        } else {
            0.0
        }
    }

    #[inline(always)]
    pub fn double(&self) -> f64 {
        if let Self::Double(number) = self {
            *number
        } else {
            0.0
        }
    }

    #[inline(always)]
    pub fn boolean(&self) -> bool {
        self.int() != 0
    }

    #[inline(always)]
    pub fn object(&self) -> Option<&Ref> {
        if let Self::Ref(object) = self {
            Some(object)
        } else {
            None
        }
    }

    /// The text of a `String` that is not null.
    #[inline(always)]
    pub fn text(&self) -> Option<&[u16]> {
        self.object()?.text()
    }
}

impl From<bool> for Value {
    #[inline(always)]
    fn from(flag: bool) -> Self {
        Self::Int(flag.into())
    }
}

impl From<Ref> for Value {
    fn from(object: Ref) -> Self {
        Self::Ref(object)
    }
}
