"""Finding somebody's own bot, named as `module:Class`, `file.py:Class` or `file.py`."""

import importlib
import importlib.util
import inspect
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any
from zlib import crc32

from cardnight.bots.bot import Bot
from cardnight.games.errors import RefusalError


@cache
def load_bot(name: str) -> Callable[[], Bot]:
    """The bot's class. This runs its code. Raises RefusalError, naming the cause."""
    source, class_name = (name, "") if name.endswith(".py") else name.rpartition(":")[::2]
    if not source:
        raise _bad(name, "name it as module:Class, or as a .py file")
    try:
        module = _run_file(Path(source)) if source.endswith(".py") else _import(source)
    except (Exception, SystemExit) as error:
        raise _bad(name, f"{type(error).__name__}: {error}") from error
    bots: dict[str, Callable[[], Any]] = {
        key: value
        for key, value in vars(module).items()
        if inspect.isclass(value) and callable(getattr(value, "choose", None))
        if key == class_name or (not class_name and value.__module__ == module.__name__)
    }
    if not bots:
        raise _bad(name, f"it has no class {class_name} with a method `choose`".replace("  ", " "))
    if len(bots) > 1:
        raise _bad(name, f"it has several bots, so add one of :{', :'.join(bots)}")
    (found,) = bots.values()
    return found


def _import(module: str) -> ModuleType:
    if str(Path.cwd()) not in sys.path:  # as `python -m` would
        sys.path.append(str(Path.cwd()))
    return importlib.import_module(module)


def _run_file(path: Path) -> ModuleType:
    path = path.expanduser().resolve()
    spec = importlib.util.spec_from_file_location(f"cardnight_bot_{crc32(bytes(path))}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.parent))  # for the files beside it
    spec.loader.exec_module(module)
    return module


def _bad(name: str, cause: str) -> RefusalError:
    return RefusalError("bad-bot", f"Cannot load the bot {name}: {' '.join(cause.split()).rstrip('.')}.")
