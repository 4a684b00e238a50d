"""What the host set for this server."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from cardnight.server.tunnel import Tunnel

SITE: Final = "site"
"""The folder, inside the page's, that `cardnight export --site` copies. It is not served."""


@dataclass(frozen=True, kw_only=True)
class Config:
    page: Path = Path(__file__).parent.parent / "page"
    local_urls: Callable[[], list[str]] = list  # the home page for this network now, the likeliest first
    public_url: str | None = None  # the home page, as everyone is to be told
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    keep_days: int | None = None  # how long an unused table is kept; None is for ever
    metrics: bool = False
    bots: dict[str, str] = field(default_factory=dict)  # the host's own: each one's name and source
    pace: float = 1  # scales how long bots take over a turn
    tunnel: "Tunnel | None" = None
    through_tunnel: bool = False  # these are the settings of the tunnel's own listener

    @property
    def public_home(self) -> str | None:
        """The home page that anyone can open now, if there is one."""
        return self.tunnel.address if self.tunnel else self.public_url

    def for_tunnel(self) -> "Config":
        return replace(self, through_tunnel=True, local_urls=list, trusted_proxies=(), metrics=False)
