"""Uses the site as a screen reader does: by roles and names, with clicks that have no place."""

import re

# As Chromium does for a screen reader, this presses in the element's middle, with no mouse there.
CLICK = """node => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, detail: 1 };
    node.focus();
    for (const type of ["mousedown", "mouseup", "click"]) {
        node.dispatchEvent(new MouseEvent(type, at));
    }
}"""


class Reader:
    """It knows nothing but the page's accessibility tree."""

    def __init__(self, tab):
        self.page, self.errors = tab.page, tab.errors
        self.page.set_default_timeout(30_000)

    def role(self, role, name):
        return self.page.get_by_role(role, name=name, exact=True, disabled=False)

    def button(self, name):
        return self.role("button", name)

    def press(self, *names, role="button"):
        for name in names:
            self.role(role, name).first.evaluate(CLICK)
            # The next screen's elements come as it fades in.
            self.page.wait_for_timeout(250)
        return self

    def names(self, pattern):
        return self.button(re.compile(pattern)).all_text_contents()

    def wait_for(self, *patterns):
        """The first of the patterns that a button's name comes to match."""
        self.button(re.compile("|".join(patterns))).first.wait_for(state="attached")
        return next((it for it in patterns if self.names(it)), None) or self.wait_for(*patterns)

    @property
    def text(self):
        """All that can be read, but for the live region."""
        return self.page.locator("#elements").aria_snapshot()

    @property
    def heard(self):
        return self.page.get_by_role("log").locator("p").all_text_contents()

    @property
    def focus(self):
        return self.page.evaluate("(it => it.ariaLabel ?? it.textContent)(document.activeElement)")

    def moves(self):
        """What each move's button says that it leaves."""
        names = self.names("^Take .*, leave")
        return {it: [*map(int, re.findall(r"\d+", it.split("leave")[1]))] for it in names}

    def play_until(self, end, is_safe):
        """Leave something safe at each turn, until a button of this name comes."""
        while self.wait_for("^Take .*, leave", f"^{end}$") != f"^{end}$":
            moves = self.moves()
            self.press(next((it for it in moves if is_safe(*moves[it])), next(iter(moves))))
        return self
