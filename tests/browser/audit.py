"""axe-core, run in the page."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

RUN = """async () => {
    const ending = document.getAnimations().filter((one) => one.effect.getComputedTiming().endTime < 1500);
    await Promise.allSettled(ending.map((one) => one.finished));
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


def audit(page):
    """Fails on a serious or critical fault in what is on the screen now."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    faults = page.evaluate(RUN)
    assert not faults, "\n".join(faults)
