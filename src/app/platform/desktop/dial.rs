//! Opening a WebSocket to a relay. The `relays` example uses this file too, so that its trials try the real thing.

use std::{
    net::{TcpStream, ToSocketAddrs},
    time::Duration,
};

use tungstenite::{
    ClientRequestBuilder, WebSocket, client_tls_with_config, http::Uri, protocol::WebSocketConfig,
    stream::MaybeTlsStream,
};

/// A host's first address is often one that this network cannot reach, and the next must get its turn in time.
const PER_ADDRESS: Duration = Duration::from_secs(4);
const LONGEST_WAIT: Duration = Duration::from_secs(15);
/// A longer message closes the socket unread.
const MOST_BYTES: usize = 1 << 20;
/// Some relays sit behind a firewall that turns away a client with no name.
const USER_AGENT: &str = concat!("QBF/", env!("CARGO_PKG_VERSION"));

pub type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

/// It trusts the system's certificates and Mozilla's. It follows no redirect: a game goes only where its invitation says.
pub fn dial(url: &str) -> Option<Socket> {
    let uri: Uri = url.parse().ok()?;
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let mut addresses = format!("{}:{port}", uri.host()?).to_socket_addrs().ok()?;
    let stream = addresses.find_map(|address| TcpStream::connect_timeout(&address, PER_ADDRESS).ok())?;
    stream.set_nodelay(true).ok()?;
    stream.set_write_timeout(Some(LONGEST_WAIT)).ok()?;
    stream.set_read_timeout(Some(LONGEST_WAIT)).ok()?;
    let request = ClientRequestBuilder::new(uri).with_header("User-Agent", USER_AGENT);
    let config = WebSocketConfig::default().max_message_size(Some(MOST_BYTES)).max_frame_size(Some(MOST_BYTES));
    let (socket, _) = client_tls_with_config(request, stream, Some(config), None).ok()?;
    stream_of(&socket)?.set_read_timeout(None).ok()?;
    Some(socket)
}

pub fn stream_of(socket: &Socket) -> Option<&TcpStream> {
    match socket.get_ref() {
        MaybeTlsStream::Plain(stream) => Some(stream),
        MaybeTlsStream::Rustls(tls) => Some(tls.get_ref()),
        _ => None,
    }
}
