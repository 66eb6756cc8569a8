//! Notes what the checker knows when it gets to the editor's cursor, for completion.

use super::Checker;
use super::names::Meaning;
use crate::model::{Class, Method, Scope, Type, World};
use crate::problem::{Checked, Reported};
use crate::source::Span;
use crate::syntax::ast::{self, Name};

#[derive(Clone, Copy)]
pub struct Site {
    pub scope: &'static Scope,
    pub class: &'static Class,
    pub has_this: bool,
    /// What stands before the dot, if there is one.
    pub receiver: Option<Receiver>,
}

#[derive(Clone, Copy)]
pub enum Receiver {
    Value(Type),
    Super(Type),
    Type(Type),
    /// A package, or a name that means nothing.
    Package(Name),
}

impl World {
    /// Checks only the code around the cursor. `None` if an error keeps the checker from it.
    pub(crate) fn site_of(&self, cursor: Span) -> Option<Site> {
        let is_in_file = |class: &&Class| std::ptr::eq(class.span().file, cursor.file);
        for class in self.user_classes().into_iter().filter(is_in_file) {
            class.mark_used();
        }
        let is_around = |method: &&&Method| {
            (method.block()).is_some_and(|body| method.span.to(body.end).contains(cursor))
        };
        // Checking a method adds its local and anonymous classes to the list.
        let used_class = |index: usize| self.used.borrow().get(index).copied();
        for class in (0..).map_while(used_class).filter(is_in_file) {
            let members = class.members();
            let initializers = members
                .instance_initializer
                .iter()
                .chain(&members.static_initializer);
            for method in members.methods.iter().filter(is_around).chain(initializers) {
                method.function();
            }
        }
        self.cursor_site.get()
    }
}

impl Checker {
    /// It may be called several times. The last call is from the innermost code.
    pub(super) fn note_cursor<T>(&mut self, target: Option<&'static ast::Expr>) -> Checked<T> {
        let receiver = target.map(|target| self.receiver(target)).transpose();
        self.world
            .cursor_site
            .set(receiver.ok().map(|receiver| Site {
                scope: self.scope,
                class: self.class,
                has_this: self.this.is_some(),
                receiver,
            }));
        Err(Reported)
    }

    fn receiver(&mut self, target: &'static ast::Expr) -> Checked<Receiver> {
        Ok(match self.meaning(target)? {
            Meaning::Value(this) if matches!(target.kind, ast::ExprKind::Super(_)) => {
                Receiver::Super(this.ty)
            }
            Meaning::Value(value) => Receiver::Value(value.ty.unless_error()?),
            Meaning::Type(ty) => Receiver::Type(ty),
            Meaning::Package(path) => Receiver::Package(path.leak()),
        })
    }
}
