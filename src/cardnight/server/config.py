"""What the host set for this server."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Config:
    page: Path = Path(__file__).parent.parent / "page"
    address: str | None = None  # the home page, as other devices reach it
    keep_days: int | None = None  # how long an unused table is kept; None is for ever
    bots: dict[str, str] = field(default_factory=dict)  # the host's own: each one's name and source
    pace: float = 1  # scales how long bots take over a turn
