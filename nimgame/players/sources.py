"""A player's source files: where they are, and what their text shows without running it."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Home(NamedTuple):
    """The working folder and import paths of a player in a tournament or a check."""

    shown: str
    """What messages call the file, which may really lie in a temporary folder."""
    root: Path
    """A private copy of all that it has."""
    folder: Path
    """Its working folder."""
    file: Path
    helpers: tuple[Path, ...] = ()


SUFFIXES = ".py", ".java"
COPY = re.compile(r" ?\(\d+\)$")
"""What a browser or a drive adds to the second file of a name."""
_LONGEST = 2_000_000
_NOT_JAVA = re.compile(r'//.*|/\*[\s\S]*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'')
_JAVA_TYPE = r"\b(?:class|interface|enum|record)\s+(\w+)"
_IMPORT = re.compile(r"^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*\)|.*)", re.MULTILINE)


class Source:
    """A Python or Java file. `call` is the function or method to look for, if not the usual."""

    def __init__(self, path: Path, call: str = "") -> None:
        self.path, self.is_java = path, path.suffix.lower() == ".java"
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            self.text = file.read(_LONGEST)
        self.has_the_method = True
        self.reads_input: bool
        """A Java `main` that reads nothing is a student's own trial, and cannot play."""
        self.is_plain: bool
        """Whether what it has is a function, and no method that needs an object."""
        self.names: list[str]
        """What other files would call it: its module, or its classes."""
        if self.is_java:
            self._code = code = _NOT_JAVA.sub(" ", self.text)
            self.names = re.findall(_JAVA_TYPE, code)
            self.uses = set(re.findall(r"\w+", code))
            owner, _, method = (call or "move").rpartition(".")
            way_in = rf"[\w\]>]\s+{method}\s*\([^()]*\)[\w\s,.]*{{"
            pattern = way_in if call else rf"{way_in}|\bvoid\s+main\s*\("
            self.has_the_method = bool(re.search(way_in, code))
            self.is_plain = bool(
                re.search(rf"\bstatic\b[^;{{}}()=]{{1,80}}\b(?:{method}|main)\s*\(", code)
            )
            code = code if not owner or owner in self.names else ""
            self.reads_input = bool(re.search(r"\bin\b|\bconsole\b|\breadln\b", code))
        else:
            code, function = self.text, (call or "choose").partition(".")[0]
            self.names = [path.parent.name if path.stem == "__init__" else COPY.sub("", path.stem)]
            self.uses = {
                word for found in _IMPORT.finditer(code) for word in re.findall(r"\w+", found[0])
            }
            plain = rf"(?m)^(?:def|class) +{function}\b|^{function} *(?::[^=\n]*)?="
            pattern, self.is_plain = rf"{plain}|^\s+def +{function}\b", bool(re.search(plain, code))
            self.reads_input = bool(re.search(r"\binput *\(", code))
        self.is_a_player = bool(re.search(pattern, code))

    @property
    def functions(self) -> list[str]:
        """Those that could be given a pile, each with its parameters."""
        pattern = r"\b(?:int|long|Integer)\s*(?:\[\s*\]\s*|\s)(\w+)\s*\(([^()]*)\)[\w\s,.]*{"
        if not self.is_java:
            pattern = r"(?m)^[ \t]*def +(?!__\w+__)(\w+) *\(\s*(?:(?:self|cls)\b,?)?([^()]*)\)"
        found = re.findall(pattern, self._code if self.is_java else self.text)
        return [f"{name}({' '.join(parts.split())[:60]})" for name, parts in found if parts.strip()]

    @property
    def java_file_name(self) -> str:
        """The name that the compiler insists on, whatever a course site has made of it."""
        outermost, count = self._code, 1
        while count:
            outermost, count = re.subn(r"{[^{}]*}", " ", outermost)
        public = re.findall(rf"\bpublic\s+(?:\w+\s+){{0,3}}?{_JAVA_TYPE}", outermost)
        return f"{[*public, *self.names, 'Main'][0]}.java"

    @property
    def java_classes(self) -> list[str]:
        """The full names of its classes."""
        package = re.findall(r"\bpackage\s+([\w.]+)\s*;", self._code)[:1]
        return [".".join([*package, name]) for name in self.names or ["Main"]]

    @property
    def quoted(self) -> set[str]:
        """Its string literals, some of which may name data files."""
        return {found[1] for found in re.findall(r"""(["'])([^"'\n\0]{1,200})\1""", self.text)}

    def with_helpers(self, others: Iterable["Source"]) -> list["Source"]:
        """This file and then those that it uses, directly or not. Its own classes come first."""
        found, rest = [self], [source for source in others if source.is_java == self.is_java]
        for user in found:
            for other in rest:
                is_new = other.path not in [source.path for source in found]
                is_hidden = self.is_java and any(
                    set(source.names) & set(other.names) for source in found
                )
                if user.uses.intersection(other.names) and is_new and not is_hidden:
                    found.append(other)
        return found


def advice_on(sources: Iterable[Source]) -> str:
    """What a teacher might pass for a student's files, which could not be asked for a move."""
    functions = [*dict.fromkeys(function for source in sources for function in source.functions)]
    if not functions:
        return "None of its functions takes a pile and returns a move, so it cannot be marked"
    name, _, parameters = functions[0].partition("(")
    example = f"'{name}(pile{', 3' * parameters.count(',')})'" if "," in parameters else name
    found = ", ".join([*functions[:6], *["…"] * bool(functions[6:])])
    return f"It has {found}. Name one and its arguments, as in --call {example}"
