//! The console window that Windows opens for a double click, and closes the moment the program ends.

use std::io::{self, IsTerminal, Write};

use kumalak_app::words::Localiser;

/// Waits for Enter if the error just written would otherwise vanish with its window.
pub fn keep_open(words: Localiser) {
    if is_ours_alone() && io::stdin().is_terminal() && io::stderr().is_terminal() {
        writeln!(io::stderr(), "\n{}", tr!(words, "cli-enter-to-close")).ok();
        io::stdin().read_line(&mut String::new()).ok();
    }
}

/// Whether no shell shares the console.
#[cfg(windows)]
fn is_ours_alone() -> bool {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
    }
    let mut process = 0;
    // SAFETY: the call writes no more numbers than it is given room for.
    unsafe { GetConsoleProcessList(&mut process, 1) == 1 }
}

#[cfg(not(windows))]
fn is_ours_alone() -> bool {
    false
}
