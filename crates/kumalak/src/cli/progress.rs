//! Progress bars on standard error. They show only on a terminal.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use bytesize::ByteSize;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use kumalak_app::words::{Localiser, Message};
use kumalak_core::Progress;

pub fn bar(bars: &MultiProgress, label: String, total: Option<u64>) -> ProgressBar {
    let template = if total.is_some() {
        "{msg} {wide_bar} {percent:>3}% {eta:>4}"
    } else {
        "{spinner} {msg} {pos}"
    };
    let style = ProgressStyle::with_template(template).expect("both templates are valid");
    let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
    bars.add(bar.with_style(style).with_message(label).with_finish(ProgressFinish::AndClear))
}

/// Draws a bar for each long job that a search reports, labelled by the message `job-<name>`.
pub fn sink(bars: MultiProgress, words: Localiser) -> impl Fn(Progress) + Send + Sync + 'static {
    let current: Mutex<Option<(&str, ProgressBar)>> = Mutex::new(None);
    move |progress| {
        let mut current = current.lock().unwrap_or_else(PoisonError::into_inner);
        current.take_if(|(job, _)| *job != progress.job || progress.done >= progress.total);
        if progress.done < progress.total {
            let start = || {
                let label = label(words, progress);
                if progress.file_bytes.is_some() && bars.is_hidden() {
                    // A file is never written unannounced, bar or no bar.
                    writeln!(io::stderr(), "{label}").ok();
                }
                (progress.job, bar(&bars, label, Some(progress.total)))
            };
            let (_, bar) = current.get_or_insert_with(start);
            bar.set_length(progress.total);
            bar.set_position(progress.done);
        }
    }
}

fn label(words: Localiser, progress: Progress) -> String {
    let job = words.say(&Message::new(format!("job-{}", progress.job)));
    match progress.file_bytes {
        Some(bytes) => format!("{job} ({})", ByteSize(bytes).display().si()),
        None => job,
    }
}
