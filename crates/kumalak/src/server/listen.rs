//! Opens the server's ports, and says what to do when that fails.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use kumalak_app::words::UserError;
use tokio::net::TcpListener;

pub const USUAL_PORT: u16 = 9981;
/// How many ports after the usual one are tried if it is taken.
const SPARE_PORTS: u16 = 20;

/// An address of this machine, and the name by which the user gave it.
#[derive(Clone, Debug)]
pub(super) struct Interface {
    pub name: String,
    pub ip: IpAddr,
}

impl Interface {
    pub(super) async fn resolve(text: &str) -> Result<Self, UserError> {
        let name = text.trim().trim_matches(['[', ']']).to_ascii_lowercase();
        if let Ok(ip) = name.parse::<IpAddr>() {
            return Ok(ip.into());
        }
        let found = tokio::net::lookup_host((name.clone(), 0)).await.into_iter().flatten();
        let ip = found.map(|address| address.ip()).min_by_key(IpAddr::is_ipv6);
        Ok(Self { ip: ip.ok_or_else(|| wrong_input!("host-unknown", host = name))?, name })
    }

    pub(super) fn url(&self, port: u16) -> String {
        match &self.name {
            name if name.contains(':') => format!("http://[{name}]:{port}"),
            name => format!("http://{name}:{port}"),
        }
    }

    /// The address to open for the machine's own user when the server is to listen on this one.
    pub(super) fn for_owner(host: Option<&Self>) -> IpAddr {
        match host {
            Some(host) if host.ip.is_unspecified() || is_localhost(host.ip) => host.ip,
            _ => Ipv4Addr::LOCALHOST.into(),
        }
    }

    /// How the machine's own user reaches a listener on `ip`.
    pub(super) fn localhost(ip: IpAddr) -> Self {
        Self::from(if ip.is_ipv6() {
            IpAddr::from(Ipv6Addr::LOCALHOST)
        } else {
            Ipv4Addr::LOCALHOST.into()
        })
    }
}

impl From<IpAddr> for Interface {
    fn from(ip: IpAddr) -> Self {
        Self { name: ip.to_string(), ip }
    }
}

pub(super) fn is_localhost(ip: IpAddr) -> bool {
    ip == Ipv4Addr::LOCALHOST || ip == Ipv6Addr::LOCALHOST
}

/// Opens `port`, or else the usual port, the first free one after it, or any.
pub(super) async fn bind(ip: IpAddr, port: Option<u16>) -> Result<(TcpListener, u16), UserError> {
    // Windows may reserve whole hundreds of ports, and refuses those as forbidden.
    for usual in (USUAL_PORT..=USUAL_PORT + SPARE_PORTS).filter(|_| port.is_none()) {
        if let Ok(opened) = open(SocketAddr::new(ip, usual)).await {
            return Ok(opened);
        }
    }
    let address = SocketAddr::new(ip, port.unwrap_or(0));
    open(address).await.map_err(|error| explain(address, &error))
}

async fn open(address: SocketAddr) -> io::Result<(TcpListener, u16)> {
    let listener = TcpListener::bind(address).await?;
    let port = listener.local_addr()?.port();
    Ok((listener, port))
}

fn explain(address: SocketAddr, error: &io::Error) -> UserError {
    let (host, port) = (address.ip().to_string(), address.port());
    match error.kind() {
        ErrorKind::AddrInUse => failure!("port-taken", port = port),
        ErrorKind::PermissionDenied => failure!("port-forbidden", port = port),
        ErrorKind::AddrNotAvailable => wrong_input!("host-not-ours", host = host),
        _ => failure!("cannot-listen", address = address.to_string(), reason = error.to_string()),
    }
}
