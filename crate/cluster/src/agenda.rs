//! The clock, and the events that are still to come.

use std::collections::BTreeMap;

use crate::Millis;

pub(crate) struct Agenda<Event> {
    now: Millis,
    /// Events at the same time happen in the order in which they were planned.
    events: BTreeMap<(Millis, u64), Event>,
    planned: u64,
}

impl<Event> Agenda<Event> {
    pub fn new() -> Self {
        Self {
            now: 0,
            events: BTreeMap::new(),
            planned: 0,
        }
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn at(&mut self, time: Millis, event: Event) {
        self.planned += 1;
        self.events.insert((time, self.planned), event);
    }

    pub fn after(&mut self, delay: Millis, event: Event) {
        self.at(self.now + delay, event);
    }

    /// Moves the clock to the next event.
    pub fn advance(&mut self) -> Option<Event> {
        let ((time, _), event) = self.events.pop_first()?;
        self.now = time;
        Some(event)
    }
}
