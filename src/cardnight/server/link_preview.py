"""What a chat app shows for a link to Cardnight."""

from html import escape
from urllib.parse import quote

from cardnight.games.registry import GAMES
from cardnight.tables.views import Preview


def preview_tags(home: str, table: Preview | None, path: str = "") -> str:
    """Open Graph tags for the page at `path`. `home` is the home page's whole address."""
    title = "Cardnight"
    text = f"Play {' or '.join(game.title for game in GAMES.values())} with friends."
    if table and table.host:
        title = f"{table.host} invites you to {GAMES[table.game].title}"
        text = f"Tap to join table {table.code}."
    path = f"t/{table.code}" if table else quote(path.lstrip("/"))
    tags = {
        "og:type": "website",
        "og:site_name": "Cardnight",
        "og:url": home + path,
        "og:title": title,
        "og:description": f"{text} No account, and nothing to install.",
        "og:image": f"{home}preview.jpg",
        "og:image:width": "1200",
        "og:image:height": "630",
    }
    written = (f'<meta property="{name}" content="{escape(value)}">' for name, value in tags.items())
    return "".join(written) + '<meta name="twitter:card" content="summary_large_image">'
