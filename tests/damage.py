"""Seeded damage to a text file, of the kinds that slips and bad copies do."""

import json
import re

_ODD = (
    *(
        "",
        "0",
        "-1",
        "1e9",
        "1e999",
        "nan",
        "99999999999999999999",
        "0.5",
        "1,000",
        "null",
        "true",
        "[]",
        "{}",
        "[[1]]",
    ),
    *(
        "{a: 1}",
        '""',
        "x",
        "Z",
        "all",
        "١٢",
        "²",
        "é",
        "\t",
        ":",
        "-",
        ",",
        "/",
        "=",
        "&a",
        "*a",
        "!!set",
        "%",
        "\\",
        '"',
    ),
)
_WORD = re.compile(r"[\w.]+")


_ODD_DATA = (None, True, 0, -1, 1, 3, 61, 2**31, 2**70, 0.5, "", "human", [], [0], [99], [[]], {}, {"a": 1})


def damaged(text, rng):
    """JSON mostly stays well formed, so that the damage gets past its parser."""
    if text.startswith("{") and rng.random() < 0.9:
        return json.dumps(_node(json.loads(text), rng))
    return _damaged_text(text, rng)


def _node(data, rng):
    if isinstance(data, dict | list) and data and rng.random() < 0.93:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        data[key] = _node(data[key], rng)
        if rng.random() < 0.05:
            del data[key]
        return data
    return _damaged_text(data, rng) if isinstance(data, str) and rng.random() < 0.7 else rng.choice(_ODD_DATA)


def _damaged_text(text, rng):
    for _ in range(rng.choice((1, 1, 1, 2, 4))):
        text = rng.choices((_word, _value, _line, _stretch), (5, 3, 2, 2))[0](text, rng) if text.strip() else text
    return text


def _word(text, rng):
    words = list(_WORD.finditer(text))
    if not words:
        return text
    old, new = rng.choice(words), rng.choice((rng.choice(_ODD), rng.choice(words)[0], str(rng.randrange(70))))
    return text[: old.start()] + new + text[old.end() :]


def _value(text, rng):
    values = list(re.finditer(r"(?<=: )[^\n,}]*", text))
    old = rng.choice(values) if values else None
    return text[: old.start()] + rng.choice(_ODD) + text[old.end() :] if old else _word(text, rng)


def _line(text, rng):
    lines = text.split("\n")
    place = rng.randrange(len(lines))
    lines[place : place + 1] = rng.choice(([], [lines[place]] * 2, [rng.choice(lines)], [" " + lines[place]]))
    return "\n".join(lines)


def _stretch(text, rng):
    start = rng.randrange(len(text))
    end = start + rng.choice((0, 1, 5, 40))
    return text[:start] + rng.choice(("", rng.choice(_ODD), text[start:end] * rng.choice((2, 50)))) + text[end:]
