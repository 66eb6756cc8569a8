//! Hadoop MapReduce over an in-memory file system.
