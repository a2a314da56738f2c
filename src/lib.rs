//! The Carom program: everything that touches a device, a file or the clock.
//!
//! This is a library only so that the tests and benchmarks can reach it. Other programs want the
//! game crates instead.

pub mod app;
pub mod cli;
pub mod document;
pub mod screens;
