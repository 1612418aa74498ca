"""One line for each figure. Each is a ratio to a baseline that is measured in the same run."""


def report(what, ratio, target, detail="", at_least=False):
    verdict = "ok" if (ratio >= target if at_least else ratio <= target) else "MISSED"
    goal = f"{'≥' if at_least else '≤'} {target:.3g}"
    print(f"{what:<44}{ratio:8.2f}×  {goal:<9}{verdict:<7}{detail}", flush=True)
