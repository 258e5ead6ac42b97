"""The worker for an answer in Python: worker.py CODE NAME. protocol.hpp says what it speaks."""
import builtins
import importlib
import inspect
import operator
import os
import struct
import sys
import textwrap
import threading
import time
import traceback
from typing import Any, Callable, Dict, Iterator, List, Optional, Tuple

RESULT, EXCEPTION, OUT_OF_MEMORY, UNUSABLE = range(4)
SPELLINGS = [("maxProfit", "max_profit"), ("portfolioTradingReport", "portfolio_trading_report")]
# What an online judge imports without being asked.
MODULES = "string re bisect heapq math operator collections itertools functools typing".split()
DEEPEST_RECURSION = 200_000

Names = Dict[str, Any]
Getter = Callable[[], Any]

code_path, file_name = sys.argv[1:]
channel = os.dup(0)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
requests, replies = open(channel, "rb"), open(os.dup(channel), "wb")


class Unusable(Exception):
    """The file cannot be judged at all."""


def reply(kind: int, text: str, nanoseconds: int = 0) -> None:
    data = text.encode(errors="replace")
    replies.write(struct.pack("<iiq", kind, len(data), nanoseconds) + data)
    replies.flush()


def reply_with_error(error: BaseException) -> None:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__)
             if frame.f_code.co_filename == file_name]
    summary = f"{type(error).__name__}: {error}".splitlines()[0]
    reply(OUT_OF_MEMORY if isinstance(error, MemoryError) else EXCEPTION,
          f"{summary}\n{lines[-1] if lines else ''}")


def provided_names() -> Names:
    # Python 3.12 limits recursion through C's cache whatever we ask, so take the one in Python.
    sys.modules["_functools"] = None  # type: ignore[assignment]
    importlib.reload(importlib.import_module("functools"))
    names: Names = {"sys": sys}
    for module in map(importlib.import_module, MODULES):
        names[module.__name__] = module
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                names[name] = getattr(module, name)
    return names


def load() -> Names:
    module = sys.modules["answer"] = type(sys)("answer")  # not __main__, so no main block runs
    names = vars(module)
    names.update(provided_names(), __file__=file_name)
    sys.path[0], sys.argv = os.path.dirname(file_name), [file_name]
    with open(code_path, encoding="utf-8", errors="replace") as file:
        code = textwrap.dedent(file.read())
    try:
        exec(compile(code, file_name, "exec"), names)
    except (SyntaxError, ImportError) as error:
        cause = "".join(traceback.format_exception_only(type(error), error))
        raise Unusable(f"{cause}{file_name} does not load") from error
    except (EOFError, SystemExit):
        pass  # a driver at the end of the file asked for input, or finished
    return names


def own_functions(names: Names) -> Iterator[Tuple[str, str, Getter]]:
    """Each as its name, how to write it, and how to get it afresh. Solution's come first."""
    def method(owner: type, name: str) -> Getter:
        return lambda: getattr(owner(), name)

    def function(name: str) -> Getter:
        return lambda: names[name]

    classes = [value for value in names.values()
               if inspect.isclass(value) and value.__module__ == "answer"]
    for owner in sorted(classes, key=lambda one: one.__name__ != "Solution"):
        for name, _ in inspect.getmembers(owner, inspect.isroutine):
            if not name.startswith("_"):
                yield name, f"{owner.__name__}().{name}", method(owner, name)
    for name, value in list(names.items()):
        is_own = getattr(value, "__module__", "") == "answer" and not inspect.isclass(value)
        if callable(value) and (is_own or any(name in pair for pair in SPELLINGS)):
            yield name, name, function(name)


def obstacle(get: Getter) -> Optional[str]:
    """Why the function cannot be called with the prices alone."""
    try:
        inspect.signature(get()).bind([])
    except (TypeError, ValueError) as error:
        return str(error)
    return None


def find(names: Names, spellings: Tuple[str, str]) -> Optional[Getter]:
    named = [(written, get) for name, written, get in own_functions(names) if name in spellings]
    for _, get in named:
        if obstacle(get) is None:
            return get
    for written, get in named:
        raise Unusable(f"{file_name}: {written}(prices) cannot be called: {obstacle(get)}")
    return None


def refuse_for_lack_of_functions(names: Names) -> None:
    fitting = [written for _, written, get in own_functions(names) if obstacle(get) is None]
    raise Unusable(
        f"{file_name} has neither maxProfit(prices) nor portfolioTradingReport(prices).\n"
        "If yours has another name, connect it with a last line such as:\n"
        f"  def maxProfit(prices): return {fitting[0] if fitting else 'yours'}(prices)")


def text_of(function: int, result: Any) -> str:
    if function == 0:
        return f"{operator.index(result) if hasattr(result, '__index__') else result!r}\n"
    if not isinstance(result, (list, tuple)) or not all(isinstance(one, str) for one in result):
        result = [f"not a list of strings: {result!r}"]
    return "".join(line.replace("\n", "\\n") + "\n" for line in result)


def answer_requests(getters: List[Any]) -> None:
    while header := requests.read(8):
        function, days = struct.unpack("<ii", header)
        prices = list(struct.unpack(f"<{days}i", requests.read(4 * days)))
        try:
            start = time.thread_time_ns()
            result = getters[function]()(prices)
            nanoseconds = time.thread_time_ns() - start
            reply(RESULT, text_of(function, result), nanoseconds)
        except Exception as error:
            reply_with_error(error)


def serve() -> None:
    reply(RESULT, "")
    try:
        sys.setrecursionlimit(DEEPEST_RECURSION)
        names = load()
        sys.setrecursionlimit(DEEPEST_RECURSION)  # the answer may have lowered it
        getters = [find(names, spellings) for spellings in SPELLINGS]
        if not any(getters):
            refuse_for_lack_of_functions(names)
    except Unusable as error:
        return reply(UNUSABLE, str(error))
    except Exception as error:
        return reply_with_error(error)
    reply(RESULT, "".join(f"{pair[0]}\n" for pair, get in zip(SPELLINGS, getters) if get))
    answer_requests(getters)


threading.stack_size(512 << 20)
threading.Thread(target=serve).start()
