//! The routes for records, reviews, the library, puzzles and homework.

mod filter;
pub mod homework;
pub mod library;
pub mod player;
pub mod puzzles;
pub mod records;
pub mod review;
pub mod sheet;
pub mod source;
