"""What a designer would see at a glance: something covered, cut, or too small for a finger."""

from pathlib import Path

SCRIPT = Path(__file__).with_name("layout.js").read_text("utf-8")

PHONES = [(360, 512), (360, 640), (640, 280), (640, 360)]
LARGE = [(768, 1024), (1024, 640), (1280, 800), (1920, 1080)]
ZOOMED = [(277, 394), (240, 341), (427, 187)]  # the smallest phones at 130% and 150%


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


def faults_in(page, *, may_scroll=True):
    return page.evaluate(f"(mayScroll) => {{ {SCRIPT}; return layoutFaults(mayScroll); }}", may_scroll)


def assert_fits(page, *, may_scroll=True, note=""):
    """Every control and every word is whole and uncovered, controls are 44 px or more, and every visible
    point of a card is that card. With a dialog open, only the dialog is judged."""
    faults = faults_in(page, may_scroll=may_scroll)
    assert not faults, "\n".join([f"{page.viewport_size} {note}", *faults])
