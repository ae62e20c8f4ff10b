//! Whom a request counts against.

use std::{
    fmt,
    net::{IpAddr, Ipv6Addr, SocketAddr},
};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// An IPv4 address, or an IPv6 /64, which is what one household gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl Address {
    /// Walks `X-Forwarded-For` back from the peer for as long as each hop is a trusted proxy.
    /// Anything further left was written by a stranger.
    pub(crate) fn of(peer: IpAddr, headers: &HeaderMap, trusted_proxies: &[IpNet]) -> Address {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lists.flat_map(|list| list.to_str().unwrap_or_default().rsplit(','));
        let mut client = peer.to_canonical();
        while trusted_proxies.iter().any(|proxies| proxies.contains(&client))
            && let Some(hop) = hops.next().and_then(parse_hop)
        {
            client = hop.to_canonical();
        }
        client.into()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<IpAddr> for Address {
    fn from(client: IpAddr) -> Address {
        Address(match client.to_canonical() {
            IpAddr::V4(address) => address.into(),
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        })
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &str) -> Option<IpAddr> {
    let hop = hop.trim();
    hop.parse().ok().or_else(|| hop.parse().ok().map(|with_port: SocketAddr| with_port.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(peer: &str, forwarded: &[&str], expected: &str) {
        let mut headers = HeaderMap::new();
        for list in forwarded {
            headers.append("x-forwarded-for", list.parse().unwrap());
        }
        let address =
            Address::of(peer.parse().unwrap(), &headers, &["192.0.2.0/24".parse().unwrap()]);
        assert_eq!(address, Address(expected.parse().unwrap()));
    }

    #[test]
    fn only_trusted_proxies_are_believed() {
        check("198.51.100.1", &["203.0.113.5"], "198.51.100.1");
        check("192.0.2.1", &["203.0.113.5"], "203.0.113.5");
        check("192.0.2.1", &["198.51.100.9, 203.0.113.5:4711", "192.0.2.2"], "203.0.113.5");
        check("::ffff:192.0.2.1", &["203.0.113.5"], "203.0.113.5");
        check("192.0.2.1", &["203.0.113.5, nonsense"], "192.0.2.1");
    }

    #[test]
    fn an_ipv6_household_counts_as_one() {
        check("2001:db8:1:2:3:4:5:6", &[], "2001:db8:1:2::");
    }
}
