"""One line for each figure."""


def report(what, value, unit, target, detail="", at_least=False):
    verdict = "ok" if (value >= target if at_least else value <= target) else "MISSED"
    goal = f"{'≥' if at_least else '≤'} {target:g}"
    print(f"{what:<44}{value:9.2f} {unit:<3} {goal:<8}{verdict:<7}{detail}", flush=True)
