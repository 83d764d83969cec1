"""Reads what earlier releases stored, as data of today's formats."""

from typing import Any

_VERDICTS = {"matters": "helps", "hinders": "hurts"}
_MOVED_ISLAND_LIFE = 10


def upgraded_checkpoint(data: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had a league, parents and recruits. All of them join the archive, whose table is then played."""
    if data["format_version"] > 1:
        return data
    old = data["search"]
    generation = old["generation"]
    parents, recruits = ([each["genome"] for each in old[key]] for key in ("parents", "recruits"))
    genomes: list[Any] = []
    for genome in (*old["league"]["genomes"], *parents, *recruits):
        if genome not in genomes:
            genomes.append(genome)
    members = [{"genome": genome, "number": number, "last_used": generation} for number, genome in enumerate(genomes)]
    island = {"kind": "member", "number": 1, "ends": generation + _MOVED_ISLAND_LIFE, "blend": 0.15}
    return {
        "search": {
            "generation": generation,
            "archive": {"members": members, "admitted": len(members)},
            "oracle": {
                "islands": [island | {"parents": parents[:1]}],
                "founded": 1,
                "distribution": old["distribution"],
            },
        },
        "chronicle": data["chronicle"] | {"milestones": [{"generation": generation, "champion": parents[0]}]},
    }


def upgraded_hall(data: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had no paired knock-outs. Its verdicts are renamed, and are not shown as findings."""
    if data["format_version"] == 1:
        for found in data["discoveries"]:
            if test := found["knock_out"]:
                test["verdict"] = _VERDICTS.get(test["verdict"], "too small to tell")
    return data
