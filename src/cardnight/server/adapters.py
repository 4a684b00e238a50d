"""Which of this machine's addresses a phone in the same room is likeliest to reach."""

import os
import re
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from typing import Final

import ifaddr

_HOME_NETWORKS: Final = IPv4Network("192.168.0.0/16")
_DOCKER_DESKTOP: Final = IPv4Network("192.168.65.0/24")

# Linux and macOS give an adapter a short name, and Windows describes it.
_VIRTUAL: Final = re.compile(
    r"^(br-|bridge|cni|docker|flannel|ham|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vm|vnic|wg|zt)"
    r"|anyconnect|hamachi|hyper-v|mullvad|nordlynx|proton|tailscale|tunnel|vbox|virtual|vmware|vpn|warp"
    r"|wintun|wireguard|zerotier"
)
_WIRELESS: Final = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11")
_WIRED: Final = re.compile(r"^(en|eth|br\d|bond)|ethernet|gbe")
_CONTAINERS_OWN: Final = re.compile(r"(eth|tap)\d+")


class _Kind(IntEnum):
    """The likeliest first."""

    WIRELESS = 0
    WIRED = 1
    UNKNOWN = 2
    VIRTUAL = 3  # a virtual machine's, a container's or a VPN's


def own_addresses() -> list[IPv4Address]:
    """As they are now, the likeliest first."""
    found = [
        (adapter.nice_name.lower(), IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found = [
        (name, ip) for name, ip in found if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)
    ]
    # A container that shares its host's network sees the host's adapters too.
    if _in_a_container() and all(_CONTAINERS_OWN.fullmatch(name) for name, _ in found):
        found = [(name, ip) for name, ip in found if ip in _HOME_NETWORKS and ip not in _DOCKER_DESKTOP]
    found.sort(key=lambda pair: _rank(*pair))
    return list(dict.fromkeys(interface.ip for _, interface in found))


def _rank(name: str, interface: IPv4Interface) -> tuple[int, ...]:
    kind = _kind(name)
    # Whatever its name, an adapter with no neighbours is a tunnel's.
    unreachable = kind is _Kind.VIRTUAL or interface.network.prefixlen == 32
    # A network's first address is its router's: where this machine has it, it made the network itself.
    self_made = int(interface.ip) == int(interface.network.network_address) + 1
    return unreachable, self_made and kind is not _Kind.WIRELESS, kind, not interface.ip.is_private


def _kind(name: str) -> _Kind:
    for pattern, kind in (_VIRTUAL, _Kind.VIRTUAL), (_WIRELESS, _Kind.WIRELESS), (_WIRED, _Kind.WIRED):
        if pattern.search(name):
            return kind
    return _Kind.UNKNOWN


def _in_a_container() -> bool:
    """Docker, Podman, Kubernetes, or Linux inside Windows."""
    marked = any(map(os.path.exists, ("/.dockerenv", "/run/.containerenv")))
    return marked or any(map(os.environ.get, ("container", "KUBERNETES_SERVICE_HOST", "WSL_DISTRO_NAME")))
