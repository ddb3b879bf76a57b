//! The program, tested as its users run it. One test target keeps linking short.

mod support;

mod analyse;
mod backup;
mod common;
mod endings;
mod engine;
mod files;
mod lab;
mod library;
mod play;
mod records;
mod released;
mod review;
mod serve;
mod show;
mod solve;
mod tables;
