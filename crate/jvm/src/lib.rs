//! The JDK's behaviour that decides bytes.
