//! How each system asks a program to end.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    CtrlC,
    /// SIGTERM, SIGHUP or a closed window, by the system's own number.
    Termination(i32),
}

/// What shells report for a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

pub use self::system::{die_of, watch};

#[cfg(unix)]
mod system {
    use libc::{SIGHUP, SIGINT, SIGTERM};

    use super::{INTERRUPTED, Signal};

    /// Calls `handler` for each signal, on another thread.
    pub fn watch(handler: fn(Signal)) -> std::io::Result<()> {
        // `nohup` ignores SIGHUP so that the work outlives its terminal.
        let wanted = [SIGHUP, SIGTERM].into_iter().filter(|&number| !is_ignored(number));
        let mut signals = signal_hook::iterator::Signals::new(wanted.chain([SIGINT]))?;
        let listen = move || {
            for number in &mut signals {
                handler(if number == SIGINT { Signal::CtrlC } else { Signal::Termination(number) });
            }
        };
        std::thread::Builder::new().name("signals".into()).spawn(listen).map(drop)
    }

    pub fn die_of(signal: Signal) -> ! {
        if let Signal::Termination(number) = signal {
            // Only a program that a signal has ended gets its terminal's modes reset by the shell.
            signal_hook::low_level::emulate_default_handler(number).ok();
        }
        std::process::exit(INTERRUPTED)
    }

    fn is_ignored(number: i32) -> bool {
        // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(number, std::ptr::null(), &mut action) == 0
                && action.sa_sigaction == libc::SIG_IGN
        }
    }
}

#[cfg(windows)]
mod system {
    use std::sync::OnceLock;

    use super::{INTERRUPTED, Signal};

    const CTRL_BREAK_EVENT: u32 = 1;

    static HANDLER: OnceLock<fn(Signal)> = OnceLock::new();

    /// Calls `handler` for each signal, on another thread.
    pub fn watch(handler: fn(Signal)) -> std::io::Result<()> {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            fn SetConsoleCtrlHandler(routine: extern "system" fn(u32) -> i32, add: i32) -> i32;
        }
        HANDLER.set(handler).ok();
        // SAFETY: the routine has the type that the call asks for, and lasts as long as the program.
        let is_set = unsafe { SetConsoleCtrlHandler(on_event, 1) != 0 };
        if is_set { Ok(()) } else { Err(std::io::Error::last_os_error()) }
    }

    /// After a closed window the program lives only until this returns, so the work is done in it.
    extern "system" fn on_event(event: u32) -> i32 {
        let Some(handler) = HANDLER.get() else { return 0 };
        handler(match event {
            ..=CTRL_BREAK_EVENT => Signal::CtrlC,
            _ => Signal::Termination(event as i32),
        });
        1
    }

    pub fn die_of(_: Signal) -> ! {
        std::process::exit(INTERRUPTED)
    }
}
