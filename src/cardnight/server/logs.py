"""The server's log, as text or as one JSON object a line. No token, card or player's text goes in it."""

import json
import logging
from datetime import UTC, datetime


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
        }
        if isinstance(record.args, dict):  # a message's named values are fields too
            line |= {name: str(value) for name, value in record.args.items()}
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def set_up_logs(*, as_json: bool) -> None:
    """A terminal is shown only trouble. JSON is for a collector, which is told of ordinary events too."""
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines() if as_json else logging.Formatter("%(asctime)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("cardnight").setLevel(logging.INFO if as_json else logging.WARNING)
