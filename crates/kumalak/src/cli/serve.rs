//! `kumalak serve`

use kumalak_app::Host;

use super::{Context, Status, interrupt};
use crate::server::{Addresses, Options, Server, USUAL_PORT};

const EXAMPLES: &str = "\
Examples:
  kumalak serve                        Open the app, for this machine only
  kumalak serve --port 8080 --no-open  Serve it on another port, without a browser
  kumalak serve --host 0.0.0.0         Let the whole network play; the library stays yours";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Also let others in, on this address of the machine (0.0.0.0: on all)
    #[arg(long, value_name = "H")]
    host: Option<String>,
    /// The port; 0 takes any free one [default: 9981, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// The address that "Share with the class" opens [default: the one on the local network]
    #[arg(long, value_name = "H")]
    share_host: Option<String>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let Args { host, port, no_open, share_host } = args;
    let mut home = Host::new(context.host.data_folder.clone(), context.host.threads);
    // All searches share one copy, which is there only if the owner has asked for it.
    home.table_memory = Some(u64::MAX);
    let server = Server::start(home.into(), Options { host, share_host, port })?;
    server.run(&context.stop_signal(), |addresses| {
        if port.is_none() && addresses.port != USUAL_PORT {
            context.note(tr!(context.words, "serve-other-port", taken = USUAL_PORT));
        }
        announce(addresses, context)?;
        if !no_open {
            open_browser(&addresses.url, context);
        }
        Ok(())
    })?;
    interrupt::accept_termination();
    Ok(Status::Success)
}

fn announce(addresses: &Addresses, context: &Context) -> anyhow::Result<()> {
    if context.json() {
        return context.print_json(addresses);
    }
    let running = tr!(context.words, "serve-running", url = addresses.url);
    let shared =
        addresses.shared_url.iter().map(|url| tr!(context.words, "serve-shared", url = url));
    context.print(std::iter::once(running).chain(shared).collect::<Vec<_>>().join("\n"))?;
    context.note(tr!(context.words, "serve-how-to-stop"));
    Ok(())
}

fn open_browser(url: &str, context: &Context) {
    let query = context.language_flag().map(|language| format!("?lang={}", language.code()));
    let page = format!("{url}/{}", query.unwrap_or_default());
    let advice = tr!(context.words, "serve-no-browser", url = url);
    // Some launchers return only when the browser is closed.
    std::thread::spawn(move || {
        webbrowser::open(&page).is_err().then(|| anstream::eprintln!("{advice}"))
    });
}
