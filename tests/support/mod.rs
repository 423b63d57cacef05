//! What the test suites share. Each uses a part of it.
#![allow(dead_code)]

pub mod binary;
pub mod encoder;
pub mod manual;
pub mod oracle;
pub mod planted;
