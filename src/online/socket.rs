//! The one socket of a connection, and the addresses that people type and are shown.

use anyhow::{Context, anyhow, ensure};
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

pub const USUAL_PORT: u16 = 7417;

/// Carries datagrams, or loses them. It never waits.
pub trait Socket {
    fn send(&mut self, datagram: &[u8], to: SocketAddr);

    /// The length and the sender of the next datagram, if one has come.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)>;
}

impl Socket for UdpSocket {
    fn send(&mut self, datagram: &[u8], to: SocketAddr) {
        // One that cannot be sent is as good as lost, and too many of those end the connection.
        let _ = self.send_to(datagram, to);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        self.recv_from(buffer).ok()
    }
}

/// Names are not looked up: that would ask an outside service, and can take long.
fn address(text: &str) -> anyhow::Result<SocketAddr> {
    let numbers = text.trim().replacen("localhost", "127.0.0.1", 1);
    let parsed = numbers.parse().or_else(|_| numbers.parse().map(|ip| SocketAddr::new(ip, USUAL_PORT)));
    parsed.map_err(|_| anyhow!("“{text}” is not an address like 192.168.1.20:{USUAL_PORT}"))
}

/// Where to listen: an address, or a port alone for all of this computer's IPv4 addresses.
pub fn own_address(text: &str) -> anyhow::Result<SocketAddr> {
    let port = text.trim().trim_start_matches(':').parse().ok().filter(|_| !text.contains("::"));
    port.map_or_else(|| address(text), |port| Ok((Ipv4Addr::UNSPECIFIED, port).into()))
}

pub fn host_address(text: &str) -> anyhow::Result<SocketAddr> {
    let host = address(text)?;
    ensure!(
        !host.ip().is_unspecified() && host.port() != 0,
        "{host} is nobody's address: use the one that the host is shown"
    );
    Ok(host)
}

pub fn listen(own: SocketAddr) -> anyhow::Result<UdpSocket> {
    let socket = UdpSocket::bind(own).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!("Port {} is in use. Choose another, or close what uses it.", own.port()),
        ErrorKind::AddrNotAvailable => anyhow!("{} is not an address of this computer.", own.ip()),
        _ => anyhow!("Cannot listen at {own}: {error}."),
    })?;
    socket.set_nonblocking(true).context("Cannot set up the network")?;
    Ok(socket)
}

/// A socket on any free port, from which `host` can be reached.
pub fn toward(host: SocketAddr) -> anyhow::Result<UdpSocket> {
    let own: IpAddr = match (host.is_ipv4(), host.ip().is_loopback()) {
        (true, true) => Ipv4Addr::LOCALHOST.into(),
        (true, false) => Ipv4Addr::UNSPECIFIED.into(),
        (false, true) => Ipv6Addr::LOCALHOST.into(),
        (false, false) => Ipv6Addr::UNSPECIFIED.into(),
    };
    listen((own, 0).into())
}

/// The addresses that a friend could type to reach a socket that is bound to `own`.
pub fn to_give_out(own: SocketAddr) -> Vec<SocketAddr> {
    if !own.ip().is_unspecified() {
        return vec![own];
    }
    let mut ips: Vec<_> = if_addrs::get_if_addrs().unwrap_or_default().iter().map(if_addrs::Interface::ip).collect();
    ips.retain(|ip| ip.is_ipv4() == own.is_ipv4());
    if !ips.iter().all(IpAddr::is_loopback) {
        ips.retain(|ip| !ip.is_loopback());
    }
    if ips.is_empty() { vec![own] } else { ips.into_iter().map(|ip| (ip, own.port()).into()).collect() }
}
