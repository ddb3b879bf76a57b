//! The routes for records, reviews, the library and puzzles.

mod filter;
pub mod library;
pub mod puzzles;
pub mod records;
pub mod review;
pub mod sheet;
pub mod source;
