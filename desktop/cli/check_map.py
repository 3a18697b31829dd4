"""The command `check-map` lists all that is wrong with an edition."""

from argparse import Namespace
from dataclasses import asdict

from desktop.cli.terminal import BAD_INPUT, BadInputError, complain, counted, emit, plain
from engine.formats.files import examine_edition


def run(given: Namespace) -> int:
    if given.rules and not given.balance:
        raise BadInputError("--rules needs --balance: a map is sound or not under any table rules")
    problems, warnings = ([str(one) for one in found] for found in examine_edition(given.edition))
    name = plain(given.edition)
    for problem in problems:
        complain(f"{name}: {problem}")
    answer: dict[str, object] = {"ok": not problems, "problems": problems, "warnings": warnings}
    if not given.json:
        for warning in warnings:
            print(f"{name}: warning: {plain(warning)}")
        verdict = counted(len(problems), "problem") if problems else "ok"
        print(f"{name}: {verdict}, {counted(len(warnings), 'warning')}", flush=True)
    if given.balance and not problems:
        from desktop.cli.balance import measure, wording

        report = measure(given)
        answer["balance"] = asdict(report)
        if not given.json:
            print(f"\n{wording(report)}")
    if given.json:
        emit(answer)
    return BAD_INPUT if problems else 0
