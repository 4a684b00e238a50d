"""A tab of WebKitGTK on a screen of its own, driven by Selenium. Playwright drives only its own build of
WebKit, which is in no system's packages. The driver has no touch screen: its every pointer is a mouse."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

PATIENCE_SECONDS = 30

# What a screen reader would find: each button's name, group and state, and where it is drawn.
_BUTTONS = """
const modal = [...document.querySelectorAll("dialog[open][aria-labelledby]")].pop();
return [...(modal ?? document).querySelectorAll("button")].flatMap((button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  if (!width || button.closest("[inert]") || getComputedStyle(button).visibility === "hidden") return [];
  const spots = [0.5, 0.25, 0.1, 0.75].flatMap((across) =>
    [0.5, 0.25, 0.75].map((down) => [Math.round(x + width * across), Math.round(y + height * down)]));
  return {
    name: button.getAttribute("aria-label") ?? button.textContent.trim(),
    group: button.closest("fieldset")?.getAttribute("aria-label") ?? null,
    live: !button.disabled && button.getAttribute("aria-disabled") !== "true",
    chosen: button.getAttribute("aria-pressed") === "true",
    means: button.dataset.means ?? "",
    spot: spots.find((spot) => button.contains(document.elementFromPoint(...spot))) ?? null,
  };
});
"""
_WATCH = """
var errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
console.error = (...parts) => errors.push(parts.join(" ")); // where React reports what a boundary caught
"""
# The window is never narrower than its toolbar.
_SMALL_TOOLBAR = "button, entry { min-width: 0; margin: 0; padding: 0; border: none; }"


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def resize(self, width, height):
        """The page's own size, whatever the window's bars take."""
        bars = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + bars[0], height + bars[1])
        wait_for(lambda: self.run("return [innerWidth, innerHeight]") == [width, height], "the window's size")

    def press_at(self, x, y):
        """Down and up are apart, as a finger's are, so a control that moves when pressed is missed."""
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).pointer_down().pause(0.06).pointer_up()
        actions.perform()

    def buttons(self):
        """`spot` is a point at which the button is on top, if there is one."""
        return self.run(_BUTTONS)

    def button(self, name):
        """The first live one whose name starts so."""
        return next((one for one in self.buttons() if one["live"] and one["name"].startswith(name)), None)

    def press(self, name):
        self.press_at(*wait_for(lambda: (self.button(name) or {}).get("spot"), f"the button {name}"))

    def errors(self):
        """Script errors and breaches of the policy, in a page that is `watched`."""
        return self.run("return errors")


def wait_for(look, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (seen := look()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return seen


def watched(page, copy):
    """Copy the built page, and have it note its errors from the start. The driver cannot read the console."""
    shutil.copytree(page, copy)
    (copy / "watch.js").write_text(_WATCH)
    index = copy / "index.html"
    html = index.read_text("utf-8").replace("<title>", '<script src="watch.js"></script><title>')
    index.write_text(html, "utf-8")
    return copy


@contextmanager
def screen(xvfb):
    """Gives the name of a display that nothing else is using."""
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


@contextmanager
def webkit_tab(webkit, display, folder):
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(_SMALL_TOOLBAR)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = webkit.browser
    options.add_argument("--automation")
    env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")} | {
        "DISPLAY": display,
        "GDK_BACKEND": "x11",
        "NO_AT_BRIDGE": "1",
        "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        "XDG_CONFIG_HOME": str(folder),
    }
    service = webdriver.WebKitGTKService(webkit.driver, log_output=str(folder / "webkit.log"), env=env)
    with webdriver.WebKitGTK(options, service) as driver:
        yield Tab(driver)
