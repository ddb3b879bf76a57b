//! The program, tested as its users run it. One test target keeps linking short.

mod support;

mod analyse;
mod backup;
mod coaching;
mod common;
mod documents;
mod endings;
mod engine;
mod faults;
mod files;
mod lab;
mod library;
mod names_and_dates;
mod play;
mod puzzles;
mod reading_back;
mod reasons;
mod records;
mod released;
mod review;
mod serve;
mod show;
mod solve;
mod tables;
mod values;
