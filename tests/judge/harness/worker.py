"""The worker for an answer in Python. protocol.hpp says what it speaks.

Its arguments: CODE NAME STACK_MIB RECURSION_DEPTH TOTAL_EXPRESSION REPORT_EXPRESSION
"""
import operator
import os
import reprlib
import struct
import sys
import threading
import time
from typing import Any, Dict

from python_errors import Unusable, is_slip, line_of, refuse_if_not_the_answers_fault, summary_of
from python_loading import Call, Function, find_call, load, other_answers

RESULT, EXCEPTION, OUT_OF_MEMORY, UNUSABLE, SLIP, EXIT, WRONG_TYPE = range(7)

code_path, file_name, stack_mib, recursion_depth, total_expression, report_expression = sys.argv[1:]
FUNCTIONS = [Function("total", "maxProfit", "max_profit", total_expression),
             Function("report", "portfolioTradingReport", "portfolio_trading_report",
                      report_expression)]

channel = os.dup(0)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
requests, replies = open(channel, "rb"), open(os.dup(channel), "wb")


def reply(kind: int, text: str, nanoseconds: int = 0) -> None:
    data = text.encode(errors="replace")
    replies.write(struct.pack("<iiq", kind, len(data), nanoseconds) + data)
    replies.flush()


def reply_with_error(error: BaseException) -> None:
    refuse_if_not_the_answers_fault(error, file_name)
    line = line_of(error, file_name)
    if isinstance(error, SystemExit):
        reply(EXIT, f"it called sys.exit()\n{line}")
    elif isinstance(error, MemoryError) and is_slip(error):
        reply(OUT_OF_MEMORY, "")
    else:
        reply(SLIP if is_slip(error) else EXCEPTION, f"{summary_of(error)}\n{line}")


def describe(value: Any) -> str:
    if value is None:
        return "None"
    return f"the {type(value).__name__} {' '.join(reprlib.repr(value).splitlines())}"


def reply_with_total(total: Any, nanoseconds: int) -> None:
    if hasattr(total, "__index__"):
        reply(RESULT, f"{operator.index(total)}\n", nanoseconds)
    else:
        reply(WRONG_TYPE, f"{describe(total)}\nan int")


def reply_with_report(report: Any, nanoseconds: int) -> None:
    wanted = "a list with a str for each line"
    if not isinstance(report, (list, tuple)):
        reply(WRONG_TYPE, f"{describe(report)}\n{wanted}")
    elif others := [line for line in report if not isinstance(line, str)]:
        reply(WRONG_TYPE, f"a {type(report).__name__} that holds {describe(others[0])}\n{wanted}")
    else:
        reply(RESULT, "".join(line.replace("\n", "\\n") + "\n" for line in report), nanoseconds)


def answer_requests(calls: Dict[Function, Call]) -> None:
    while header := requests.read(8):
        index, days = struct.unpack("<ii", header)
        function = FUNCTIONS[index]
        prices = list(struct.unpack(f"<{days}i", requests.read(4 * days)))
        try:
            start = time.process_time_ns()
            result = calls[function].get()(prices)
            nanoseconds = time.process_time_ns() - start
            reply_with_result = reply_with_total if function.key == "total" else reply_with_report
            reply_with_result(result, nanoseconds)
        except BaseException as error:
            reply_with_error(error)


def load_and_answer() -> None:
    sys.setrecursionlimit(int(recursion_depth))
    tree, names, notes = load(code_path, file_name)
    sys.setrecursionlimit(int(recursion_depth))  # the answer may have lowered it
    findings = [f"note {note}" for note in notes]
    calls = {}
    for function in FUNCTIONS:
        call = find_call(function, tree, names, file_name)
        if call is not None:
            calls[function] = call
            findings.append(f"{function.key} {call.written}")
        findings += [f"other-{function.key} {name}" for name in other_answers(function, tree, call)]
    reply(RESULT, "\n".join(findings))
    answer_requests(calls)


def serve() -> None:
    reply(RESULT, "")
    try:
        load_and_answer()
    except Unusable as error:
        reply(UNUSABLE, str(error))
    except BaseException as error:  # such as from a class's __init__
        reply(EXCEPTION, f"{summary_of(error)}\n{line_of(error, file_name)}")


threading.stack_size(int(stack_mib) << 20)
worker = threading.Thread(target=serve)
worker.start()
worker.join()  # once the main thread has ended, Python starts no pool of threads
