//! The adapter between the engine and JavaScript.
