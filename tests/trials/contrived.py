"""Bad files that are as slow to refuse as a file within the size limit can be made."""

import json

from engine.formats.files import EDITION_BYTES, RECORD_BYTES
from tests.support.examples import example

_FLOOD = "@flood@"
_JUNK = {
    "objects": "{}",
    "keyed objects": '{"":0}',
    "lists": "[]",
    "nested lists": "[[[[[[[[]]]]]]]]",
    "floats": "0.1",
    "words": '""',
}


def _filled(data, entry, limit, last="", brackets="[]"):
    text = json.dumps(data, indent=0)
    room = limit - len(text) - len(last) - 16
    if callable(entry):
        entries = ",".join(map(entry, range(room // (len(entry(0)) + 1))))
    else:
        entries = ",".join([entry] * (room // (len(entry) + 1)))
    return text.replace(f'"{_FLOOD}"', f"{brackets[0]}{entries}{last}{brackets[1]}").encode()


def _key(number):
    return f'"{number:05x}":0'


def contrived(kind):
    """Each file's name and bytes, for the kind `record` or `edition`. The fault is always met last."""
    limit = RECORD_BYTES if kind == "record" else EDITION_BYTES

    def start(fault=True):
        record = example("test-land-1", 4)
        edition = record["edition"]
        edition["cities"] += [{"id": one, "port": True} for one in "ab"]
        edition["tiles"] += edition["tiles"][:2]
        record["deal"]["cities"] += "ab"
        record["deal"]["tiles"] |= {"a": len(edition["tiles"]) - 2, "b": len(edition["tiles"]) - 1}
        if fault:
            edition["points"]["blank_card"] = -1
        return record if kind == "record" else edition, edition

    for name, entry in _JUNK.items():
        top, edition = start()
        edition["points"] = {"note": _FLOOD, **edition["points"]}
        yield name, _filled(top, entry, limit)
    top, edition = start()
    edition["note"] = _FLOOD
    yield "a repeated key", _filled(top, "[0]", limit, ',{"a":0,"a":0}')
    yield "a number too large", _filled(top, '""', limit, ",1e999")
    yield "a number too long", _filled(top, "1" * 600, limit, "," + "1" * 5000)
    yield "too deep", _filled(top, "[[]]", limit, "," + "[" * 40 + "]" * 40)
    top, edition = start()
    text = json.dumps(top, indent=0).replace("{", f'{{"{_FLOOD}",', 1)
    keys = ",".join(map(_key, range((limit - len(text)) // 10)))
    yield "keys", text.replace(f'"{_FLOOD}"', keys).encode()
    for name, entry, last in (("links", '["a","b"]', ',["a","c"]'), ("loose links", '["A","b"]', ',["a",0]')):
        top, edition = start(fault=False)
        edition["links"] = _FLOOD
        yield name, _filled(top, entry, limit, last)
    for field, entry, last in (("points", "0", ",-1"), ("points", "1.0", ",-1"), ("cities", '"a"', ',"c"')):
        top, edition = start(fault=False)
        edition["missions"][0] |= {"counts": "cities", "cities": ["a"], field: _FLOOD}
        yield f"a mission's {field} of {entry}", _filled(top, entry, limit, last)
    top, edition = start()
    edition["name"] = _FLOOD
    yield "languages", _filled(top, lambda number: f'"{number:05x}":""', limit, brackets="{}")
    top, edition = start()
    edition["tiles"] = [{"level1": {}, "level2": {}}] * 1000
    edition["tracks"] = [{"id": f"t{n}", "sections": [{"upper": [-1], "lower": [-1]}] * 200} for n in range(100)]
    edition["missions"] = [{"points": [-1] * 30, "cities": [0] * 30}] * 500
    yield "faults everywhere", json.dumps(top, indent=0).encode()
    if kind == "record":
        for field, entry, last in (("actions", '""', ""), ("actions", '""', ",0"), ("aids", '""', ",0")):
            top, _ = start(fault=False)
            yield f"{field}{last}", _filled(top | {field: _FLOOD}, entry, limit, last)
        for name, action in (("cards", "deliver a b " + "+".join(["sea"] * 1_250_000)), ("signs", "+" * 5_000_000)):
            top, _ = start(fault=False)
            yield f"an action of many {name}", json.dumps(top | {"actions": [action]}).encode()
