"""Finds a student's Python function, or makes an object for their method."""

from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from types import FunctionType, ModuleType
from typing import Any


def _method_of(kind: type, name: str) -> str:
    """The attribute under which a class itself has this method, which a `__` name is not."""
    mangled = f"_{kind.__name__.lstrip('_')}{name}"
    return next((each for each in (name, mangled) if callable(getattr(kind, each, None))), "")


def _is_for_a_computer(kind: type, name: str) -> bool:
    names = getattr(getattr(getattr(kind, name), "__code__", None), "co_names", ())
    is_abstract = getattr(kind, "__abstractmethods__", None) or "NotImplementedError" in names
    return not (is_abstract or "input" in names)


def classes_with(module: ModuleType, name: str) -> list[type]:
    """The file's classes that could be meant by a method's name, such as `pick` or `Robot.pick`."""
    owner, _, name = name.rpartition(".")
    own = [
        kind
        for key, kind in vars(module).items()
        if isinstance(kind, type)
        and (key == owner if owner else kind.__module__ == module.__name__)
        if _method_of(kind, name)
    ]
    own = [kind for kind in own if _is_for_a_computer(kind, _method_of(kind, name))] or own
    # Where a base and those made from it have it, the base is only what they share.
    leaves = [kind for kind in own if not any(kind in other.__mro__[1:] for other in own)]
    methods = {getattr(kind, _method_of(kind, name)): kind for kind in leaves}
    return [*methods.values()]


def function_in(module: ModuleType, name: str) -> Callable[..., Any] | None:
    """What has this name in the file, if it can be called and needs no object of a class."""
    with suppress(AttributeError):
        owner = attrgetter(name.rpartition(".")[0])(module) if "." in name else module
        if callable(found := attrgetter(name)(module)) and not isinstance(owner, type):
            return found  # type: ignore[no-any-return]
    return None


def bound_method(module: ModuleType, kind: type, name: str) -> tuple[Callable[..., Any], object]:
    """The method on the file's own object of this class, or on a new one.

    The second value is the object if its `__init__` could not be run, and else None.
    """
    name = _method_of(kind, name.rpartition(".")[2])
    unbound = next(vars(base)[name] for base in kind.__mro__ if name in vars(base))
    # A class may be a mere box of functions, with no `self`.
    if not isinstance(unbound, FunctionType) or _has_no_self(unbound):
        return getattr(kind, name), None
    made = [each for each in vars(module).values() if type(each) is kind]
    if len(made) == 1:
        return getattr(made[0], name), None
    init = getattr(kind.__init__, "__code__", None)  # type: ignore[misc]
    parameters = init.co_varnames[1 : init.co_argcount] if init else ()
    # Any other value could change how well it plays, so none is made up.
    names = {parameter: "Computer" for parameter in parameters if parameter.endswith("name")}
    if "input" not in getattr(init, "co_names", ()):
        with suppress(TypeError):
            return getattr(kind(**names), name), None
    blank: object = object.__new__(kind)
    return getattr(blank, name), blank


def _has_no_self(function: FunctionType) -> bool:
    code = function.__code__
    return code.co_varnames[:1] not in (("self",), ("this",), ("me",)) and code.co_argcount > 0
