use crate::{Limits, Timer};

/// `limits` for the next step of a job that began when `timer` did.
pub fn with_time_left(limits: &Limits, timer: &Timer) -> Limits {
    timer.remaining().map_or_else(|| limits.clone(), |time| limits.clone().with_time(time))
}
