"""Prints each figure beside its baseline from the same run.

python -m tests.bench [PART...]"""

import sys

from tests.bench import browser, desktop, phones, readers

PARTS = {
    "desktop": desktop.measure,
    "endurance": desktop.endurance,
    "browser": browser.measure,
    "slowed": browser.slowed,
    "phones": phones.measure,
    "readers": readers.measure,
}

if not set(sys.argv[1:]) <= set(PARTS):
    sys.exit(f"{__doc__}\nThe parts are {', '.join(PARTS)}.")
print("| Figure | Ours | Baseline | Ratio | Target | |\n|---|--:|--:|--:|--:|---|")
for part in sys.argv[1:] or PARTS:
    for figure, ours, baseline, unit, target in PARTS[part]():
        ratio = ours / baseline
        verdict = "met" if ratio <= target else "**missed**"
        print(
            f"| {figure} | {ours:.4g} {unit} | {baseline:.4g} {unit} | {ratio:.3g} | {target:.3g} | {verdict} |",
            flush=True,
        )
