"""The lines in which an exported sheet or ship's file keeps what belongs to the whole fleet."""

import math
import re
from typing import Any

import yaml

from stratagem.core.yaml_reader import parse_yaml
from stratagem.players.tcs.fleet_file import FleetFile

# Each holds what the same key would in a fleet file.
_LINE = re.compile(r"\s*(fleet|rules|doctrine|format version) *: *(\S.*)", re.IGNORECASE)


def heading_lines(fleet: FleetFile) -> list[str]:
    data, lines = fleet.as_data(), [f"Fleet: {fleet.name}"]
    for key in ("format_version", "rules", "doctrine"):
        if key in data:
            inline = yaml.safe_dump([data[key]], default_flow_style=True, allow_unicode=True, width=math.inf)
            lines.append(f"{key.replace('_', ' ').capitalize()}: {inline.strip()[1:-1]}")
    return lines


def read_heading(lines: list[str], source: str) -> tuple[dict[str, Any], list[str]]:
    """Gives the keys that these lines set, and the other lines."""
    heading: dict[str, Any] = {}
    others = []
    for line in lines:
        found = _LINE.fullmatch(line)
        if found and found[1].lower() == "fleet":
            heading["name"] = found[2]
        elif found and (found[2].startswith("{") or (found[1].lower() != "doctrine" and " " not in found[2])):
            heading |= parse_yaml(f"{found[1].lower()}: {found[2]}", f"{source}, its {found[1]} line").data
        else:
            others.append(line)
    return heading, others
