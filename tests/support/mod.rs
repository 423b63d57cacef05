//! Helpers that the test suites share. Each suite uses only some of them.
#![allow(dead_code)]

pub mod binary;
pub mod dimacs;
pub mod encoder;
pub mod manual;
pub mod oracle;
pub mod planted;
pub mod shards;
