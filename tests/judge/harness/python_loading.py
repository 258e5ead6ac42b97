"""Loads an answer in Python, and finds what to call in it."""
import __future__
import ast
import builtins
import importlib
import inspect
import os
import sys
import textwrap
import traceback
from typing import Any, Callable, Dict, Iterator, List, NamedTuple, Optional, Tuple

from python_errors import PYTHON, Unusable, refuse_if_not_the_answers_fault, summary_of

# What an online judge imports without being asked.
MODULES = "string re bisect heapq copy math random statistics operator collections itertools " \
    "functools sys typing".split()

Names = Dict[str, Any]


class Function(NamedTuple):
    key: str
    camel_case: str
    snake_case: str
    expression: str  # from --total or --report, or empty


class Call(NamedTuple):
    written: str  # "Solution().maxProfit"
    get: Callable[[], Any]  # makes a new object each time, if it is a method
    defined_as: str = ""  # "Base.maxProfit", if it is inherited


def provided_names() -> Names:
    if sys.version_info >= (3, 12):
        # Recursion through the cache written in C has a limit that cannot be raised.
        absent: Any = None
        sys.modules["_functools"] = absent
        importlib.reload(importlib.import_module("functools"))
    modules = {name: importlib.import_module(name) for name in MODULES}
    names: Names = {}
    for module in modules.values():
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                names[name] = getattr(module, name)
    return {**names, **modules}


def parse(code_path: str, file_name: str) -> Tuple[ast.Module, int]:
    """The syntax tree, and the flags of its imports from __future__."""
    with open(code_path, encoding="utf-8", errors="replace") as file:
        code = textwrap.dedent(file.read())
    try:
        flags = compile(code, file_name, "exec").co_flags
    except SyntaxError as error:
        cause = "".join(traceback.format_exception_only(type(error), error))
        if "Missing parentheses in call to" in cause:
            raise Unusable(f"{cause}That is Python 2, and the judge runs Python 3.") from error
        raise Unusable(f"{cause}{file_name} does not load in {PYTHON}") from error
    return ast.parse(code), flags & __future__.annotations.compiler_flag


def load(code_path: str, file_name: str) -> Tuple[ast.Module, Names, List[str]]:
    """Runs the statements one by one, so that a driver which fails hides no function below it."""
    tree, flags = parse(code_path, file_name)
    module = sys.modules["answer"] = type(sys)("answer")  # not __main__, so no main block runs
    names = vars(module)
    names.update(provided_names(), __file__=file_name)
    sys.path[0], sys.argv[:] = os.path.dirname(file_name), [file_name]
    notes = []
    for statement in tree.body:
        try:
            exec(compile(ast.Module([statement], []), file_name, "exec", flags), names)
        except BaseException as error:
            stopped = f"line {statement.lineno} stopped with {summary_of(error)}"
            defines = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
            if any(isinstance(node, defines) for node in ast.walk(statement)):
                refuse_if_not_the_answers_fault(error, file_name)
                raise Unusable(f"{file_name} does not load in {PYTHON}: {stopped}") from error
            notes.append(f"While the file loaded, with no input, {stopped}. The rest went on.")
    return tree, names, notes[:1]  # the later ones follow from the first


def calls_named(function: Function, names: Names) -> Iterator[Call]:
    """Solution's come first, then those of other classes, then a free function."""
    def method(owner: type, name: str) -> Call:
        defined_as = getattr(getattr(owner, name), "__qualname__", "")
        return Call(f"{owner.__name__}().{name}", lambda: getattr(owner(), name), defined_as)

    def free(name: str) -> Call:
        return Call(name, lambda: names[name], getattr(names[name], "__qualname__", ""))

    spellings = (function.camel_case, function.snake_case)
    classes = [value for value in names.values()
               if inspect.isclass(value) and value.__module__ == "answer"]
    for owner in sorted(classes, key=lambda one: one.__name__ != "Solution"):
        yield from (method(owner, name) for name in spellings if hasattr(owner, name))
    yield from (free(name) for name in spellings if callable(names.get(name)))


def obstacle(call: Call) -> Optional[str]:
    """Why it cannot be called with the prices alone."""
    try:
        inspect.signature(call.get()).bind([])
    except (TypeError, ValueError) as error:
        return str(error)
    return None


def is_placeholder(definition: Optional[ast.FunctionDef]) -> bool:
    """Whether it only raises NotImplementedError, after any docstring."""
    body = definition.body if definition else []
    statements = [one for one in body if not isinstance(one, ast.Expr)]
    return len(statements) == 1 and isinstance(statements[0], ast.Raise) and any(
        isinstance(node, ast.Name) and node.id == "NotImplementedError"
        for node in ast.walk(statements[0]))


def find_call(function: Function, tree: ast.Module, names: Names, file_name: str) -> Optional[Call]:
    option = f"--{function.key}"
    if function.expression:
        try:
            code = compile(f"lambda prices: ({function.expression}\n)", option, "eval")
            given = eval(code, names)
        except SyntaxError as error:
            raise Unusable(f"{option} is not an expression in Python: {error.msg}") from error
        return Call(option, lambda: given)
    defined = dict(definitions(tree))
    candidates = sorted(calls_named(function, names),
                        key=lambda call: is_placeholder(defined.get(call.defined_as)))
    for call in candidates:
        if obstacle(call) is None:
            return call
    if candidates:
        raise Unusable(f"{file_name}: {candidates[0].written}(prices) cannot be called: "
                       f"{obstacle(candidates[0])}\nSay what to call with {option} 'EXPRESSION'.")
    return None


def definitions(node: ast.AST, prefix: str = "") -> Iterator[Tuple[str, ast.FunctionDef]]:
    """Each function that is not inside another, with a name such as Solution.maxProfit."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield prefix + child.name, child
        elif isinstance(child, ast.ClassDef):
            yield from definitions(child, f"{prefix}{child.name}.")
        else:
            yield from definitions(child, prefix)


def looks_like_an_answer(function: Function, definition: ast.FunctionDef) -> bool:
    arguments = [one for one in definition.args.args if one.arg not in ("self", "cls")]
    takes_prices_alone = len(arguments) - len(definition.args.defaults) == 1
    returns = any(isinstance(node, ast.Return) for node in ast.walk(definition))
    is_named_alike = function.camel_case.lower() in definition.name.lower().replace("_", "")
    return is_named_alike and takes_prices_alone and returns


def other_answers(function: Function, tree: ast.Module, call: Optional[Call]) -> List[str]:
    found = [pair for pair in definitions(tree) if looks_like_an_answer(function, pair[1])]
    if call is not None:
        # Of two definitions, the later one is in force.
        called = (call.written.replace("()", ""), call.defined_as)
        in_force = [pair for pair in found if pair[0] in called][-1:]
        found = [pair for pair in found if pair not in in_force]
    return [f"{name} at line {definition.lineno}" for name, definition in found]
