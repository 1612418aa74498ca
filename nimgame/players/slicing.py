"""Cuts a student's Python file down to what one function needs, so that no game is played.

This is a program slice, by names alone, over the statements at the top level.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
_DEFINITIONS = (*_FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom)
_WAITS_FOR_A_PERSON = {"input", "raw_input", "stdin", "mainloop", "exitonclick"}


class _Effects(NamedTuple):
    """What running some code does, in terms of the file's global names."""

    reads: set[str]
    binds: set[str]
    touches: set[str]
    """The names whose objects it may change, by assigning into them or through a call."""
    attributes: set[str]
    never_ends: bool


def _root(node: ast.AST) -> str:
    """The name at the bottom of an expression such as `table[3].append`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _is_endless(node: ast.AST) -> bool:
    if not (isinstance(node, ast.While) and getattr(node.test, "value", None) in (True, 1)):
        return False
    return not any(isinstance(inner, ast.Break | ast.Return) for inner in ast.walk(node))


def _effects_of(code: ast.AST) -> _Effects:
    """Of a statement or, given a function, of calling it."""
    reads, binds, touches, attributes, declared = (set[str]() for _ in range(5))
    nodes = [*ast.walk(code)]
    for node in nodes:
        match node:
            case ast.Name(name, ast.Load()) | ast.AugAssign(ast.Name(name)):
                reads.add(name)
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                binds.add(name)
            case ast.alias(name, alias):
                binds.add(alias or name.partition(".")[0])
            case ast.Global(names):
                declared.update(names)
            case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                touches.add(_root(node))
            case ast.Attribute(attr=name):
                attributes.add(name)
            case ast.Call(function, arguments):
                touches.update(map(_root, (function, *arguments)))
    own = binds - declared if isinstance(code, _FUNCTIONS) else set()
    waits = bool(_WAITS_FOR_A_PERSON & (reads - own | attributes))
    return _Effects(
        reads - own, binds - own, touches - own, attributes, waits or any(map(_is_endless, nodes))
    )


def _without_its_guard(statement: ast.stmt) -> list[ast.stmt]:
    """The statement or, if it is `if __name__ == "__main__"`, those under it."""
    match statement:
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()]), body, []):
            return body
    return [statement]


class Slice:
    """The part of a file that gives some names their values."""

    def __init__(self, tree: ast.Module, wanted: Collection[str] | None = None) -> None:
        """`wanted` may name methods too. By default it is every name that the file defines."""
        self._statements = [
            part for statement in tree.body for part in _without_its_guard(statement)
        ]
        self._unguarded = [statement for statement in tree.body if statement in self._statements]
        self._called = defaultdict[str, list[_Effects]](list)
        """By name, what calling a function, a method or a class does."""
        self._effects = {statement: self._note(statement) for statement in self._statements}
        fixed = (
            each
            for each in self._statements
            if isinstance(each, _DEFINITIONS) or _is_a_constant(each)
        )
        self._fixed = self._bound_by(fixed)
        self.needed = self._bound_by(self._statements) if wanted is None else {*wanted}
        self._kept = self._choose()

    def _note(self, statement: ast.stmt) -> _Effects:
        """The effects of running the statement, which for a definition are only its name."""
        if not isinstance(statement, (*_FUNCTIONS, ast.ClassDef)):
            return _effects_of(statement)
        is_a_class = isinstance(statement, ast.ClassDef)
        parts = [*ast.iter_child_nodes(statement)] if is_a_class else [statement]
        reads, names = set[str](), {statement.name}
        for part in parts:
            reads |= (effects := _effects_of(part)).reads
            if isinstance(part, _FUNCTIONS):
                names.add(part.name)
                self._called[statement.name if part.name == "__init__" else part.name].append(
                    effects
                )
        return _Effects(reads, names - {"__init__"}, set(), set(), False)

    def _bound_by(self, statements: Iterable[ast.stmt]) -> set[str]:
        return {name for statement in statements for name in self._effects[statement].binds}

    def _all_effects(
        self, statement: ast.stmt, but_for: Collection[str] = ()
    ) -> Iterator[_Effects]:
        """Its own effects, and those of all that it may call."""
        found, seen = [self._effects[statement]], {*but_for}
        for effects in found:
            yield effects
            names = (
                () if isinstance(statement, _DEFINITIONS) else effects.reads | effects.attributes
            )
            found += [each for name in {*names} - seen for each in self._called.get(name, ())]
            seen.update(names)

    def _never_ends(self, statement: ast.stmt) -> bool:
        return any(effects.never_ends for effects in self._all_effects(statement))

    def _matters(self, statement: ast.stmt, functions: Collection[str]) -> bool:
        match statement:
            case ast.ImportFrom("__future__") | ast.ImportFrom(names=[ast.alias("*")]):
                return True
            case ast.Expr(ast.Call(function)) if _root(function) == "sys":
                # Such as a longer path, or deeper recursion.
                return "exit" not in self._effects[statement].attributes
        # What the player's own function changes, such as a cache, it can also change later.
        every = self._all_effects(statement, but_for=functions)
        return any(self.needed & (each.binds | each.touches - self._fixed) for each in every)

    def _choose(self) -> list[ast.stmt]:
        kept, functions = set[ast.stmt](), {*self.needed}
        rest = [statement for statement in self._statements if not self._never_ends(statement)]
        while new := [each for each in rest if each not in kept and self._matters(each, functions)]:
            kept.update(new)
            self.needed.update(*(self._effects[statement].reads for statement in new))
        return [statement for statement in self._statements if statement in kept]

    @property
    def is_called_for(self) -> bool:
        """Whether importing the file would play a game, or miss what lies under its guard."""
        is_guarded = self.needed & self._bound_by(self._kept) - self._bound_by(self._unguarded)
        return bool(is_guarded) or any(map(self._never_ends, self._unguarded))

    @property
    def unset(self) -> set[str]:
        """The names that only the part left out would have set."""
        every = (each for statement in self._statements for each in self._all_effects(statement))
        return {name for effects in every for name in effects.binds} - self._bound_by(self._kept)

    @property
    def tree(self) -> ast.Module:
        """The statements that are kept, with their own line numbers."""
        return ast.Module(self._kept, [])


def _is_a_constant(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign | ast.AnnAssign) and isinstance(
        statement.value, ast.Constant
    )
