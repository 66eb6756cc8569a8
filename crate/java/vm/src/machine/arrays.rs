//! The elements of an array of any type.

use java_compiler::ast::Primitive;
use java_compiler::model::Class;

use super::{Object, Outcome, Ref, Value, Vm};
use crate::heap::Number;
use crate::layout::Shape;

impl Object {
    /// `None` if the index is out of bounds.
    #[inline(always)]
    pub fn element(&self, index: usize) -> Option<Value> {
        let Shape::Numbers(element) = self.layout().shape else {
            return self.reference(index);
        };
        Some(match element {
            Primitive::Boolean | Primitive::Byte => {
                Value::Int((self.number::<u8>(index)? as i8).into())
            }
            Primitive::Short => Value::Int(self.number::<i16>(index)?.into()),
            Primitive::Char => Value::Int(self.number::<u16>(index)?.into()),
            Primitive::Int => Value::Int(self.number(index)?),
            Primitive::Long => Value::Long(self.number(index)?),
            Primitive::Float => Value::Float(self.number(index)?),
            Primitive::Double => Value::Double(self.number(index)?),
        })
    }

    /// `None` if the index is out of bounds. The value's class is not checked.
    #[inline(always)]
    pub fn set_element(&self, index: usize, value: &Value) -> Option<()> {
        let Shape::Numbers(element) = self.layout().shape else {
            return self.set_reference(index, value);
        };
        match element {
            Primitive::Boolean | Primitive::Byte => self.set_number(index, value.int() as u8),
            Primitive::Short | Primitive::Char => self.set_number(index, value.int() as u16),
            Primitive::Int => self.set_number(index, value.int()),
            Primitive::Long => self.set_number(index, value.long()),
            Primitive::Float => self.set_number(index, value.float()),
            Primitive::Double => self.set_number(index, value.double()),
        }
    }

    /// Nothing, unless it is an array.
    pub fn elements(&self) -> impl Iterator<Item = Value> {
        (0..).map_while(|index| self.element(index))
    }

    #[inline(always)]
    fn number<T: Number>(&self, index: usize) -> Option<T> {
        self.array()?.borrow().get(index).copied()
    }

    #[inline(always)]
    fn set_number<T: Number>(&self, index: usize, number: T) -> Option<()> {
        *self.array()?.borrow_mut().get_mut(index)? = number;
        Some(())
    }
}

impl Vm {
    /// `array[index] = value`, with Java's checks.
    #[inline(always)]
    pub fn store(&self, array: &Object, index: i32, value: &Value) -> Outcome<()> {
        if index as usize >= array.length() {
            return Err(self.out_of_bounds(index, array.length()));
        }
        if let (Some(object), Some(component)) = (value.object(), array.class().component)
            && !object.class().is_subclass_of(component)
        {
            return Err(self.throw("java.lang.ArrayStoreException", object.class().name));
        }
        array.set_element(index as usize, value);
        Ok(())
    }

    /// An array of arrays, as deep as there are lengths.
    pub(crate) fn new_arrays(&self, class: &'static Class, lengths: &[Value]) -> Outcome<Ref> {
        // A negative length throws, even inside an empty array.
        let negative = lengths.iter().find(|length| length.int() < 0);
        let array = self.new_array(class, negative.unwrap_or(&lengths[0]).int())?;
        if let (Some(component), inner @ [_, ..]) = (class.component, &lengths[1..]) {
            for index in 0..array.length() {
                array.set_element(index, &self.new_arrays(component, inner)?.into());
            }
        }
        Ok(array)
    }
}
