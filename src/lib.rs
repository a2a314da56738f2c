//! The Carom program: everything that touches a device, a file or the clock.
//!
//! This is a library only so that the tests and benchmarks can reach it. Other programs want the
//! game crates instead.

pub mod app;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod document;
pub mod link;
#[cfg(not(target_arch = "wasm32"))]
pub mod online;
pub mod screens;
#[cfg(target_arch = "wasm32")]
pub mod web;
