"""What an exception from an answer in Python means."""
import dis
import os
import re
import sys
import traceback

PYTHON = f"Python {sys.version_info.major}.{sys.version_info.minor}"
PYTHON_2_NAMES = "xrange raw_input unicode unichr long basestring cmp maxint " \
    "iteritems itervalues iterkeys has_key izip imap".split()
# What an online judge has and an older Python lacks, with the version that brought it.
NEWER_NAMES = {"cache": (3, 9), "lcm": (3, 9), "pairwise": (3, 10), "bit_count": (3, 10),
               "batched": (3, 12), "sumprod": (3, 12)}
STANDARD_LIBRARY = os.path.dirname(dis.__file__) + os.sep


class Unusable(Exception):
    """The file cannot be judged at all."""


def summary_of(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".splitlines()[0]


def line_of(error: BaseException, file_name: str) -> str:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__)
             if frame.f_code.co_filename == file_name]
    return str(lines[-1]) if lines else ""


def is_in_standard_library(path: str) -> bool:
    return path.startswith((STANDARD_LIBRARY, "<frozen ")) and "site-packages" not in path


def is_slip(error: BaseException) -> bool:
    """Whether Python itself raised it, and no raise or assert statement of the answer's."""
    last = error.__traceback__
    while last is not None and last.tb_next is not None:
        last = last.tb_next
    if last is None or is_in_standard_library(last.tb_frame.f_code.co_filename):
        return True
    at_a_raise = dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    return not at_a_raise or "must derive from BaseException" in str(error)


def missing_name(error: BaseException) -> str:
    found = re.search(r"(?:name|attribute) '(\w+)'", str(error))
    return found[1] if found and isinstance(error, (NameError, AttributeError, ImportError)) else ""


def refuse_if_not_the_answers_fault(error: BaseException, file_name: str) -> None:
    """Code that needs another Python, or a wrong expression, must not be called a wrong answer."""
    line = line_of(error, file_name)
    cause = f"{file_name}:{line}: {summary_of(error)}"
    name = missing_name(error)
    if isinstance(error, ModuleNotFoundError):
        raise Unusable(f"{cause}\nIt needs a module that is not installed for {PYTHON}.")
    if name in PYTHON_2_NAMES:
        raise Unusable(f"{cause}\nThat is Python 2, and the judge runs Python 3.")
    if sys.version_info < NEWER_NAMES.get(name, (3, 0)):
        raise Unusable(f"{cause}\n{PYTHON} is too old: it needs 3.{NEWER_NAMES[name][1]} or later.")
    if sys.version_info < (3, 9) and "'type' object is not subscriptable" in str(error):
        raise Unusable(f"{cause}\n{PYTHON} is too old: list[int] needs 3.9 or later.")
    place = traceback.extract_tb(error.__traceback__)[-1].filename
    is_mistyped = isinstance(error, (NameError, AttributeError, TypeError, ImportError))
    if place.startswith("--") and is_mistyped:
        raise Unusable(f"{place} cannot be evaluated: {summary_of(error)}")
