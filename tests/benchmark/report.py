"""One line for each figure."""


def report(what, value, unit, target, detail=""):
    verdict = "ok" if value <= target else "MISSED"
    print(f"{what:<44}{value:8.2f} {unit:<3} target {target:<5g}{verdict:<7}{detail}", flush=True)
