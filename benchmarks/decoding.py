"""How long a fleet's genome takes to become a costed fleet."""

import time
from random import Random
from statistics import median

from harness import print_table

from stratagem.core.aliases import Genome
from stratagem.genomes.tcs.genome import FleetGenome
from stratagem.rules.tcs.ruleset import RuleSet

FLEETS, CHILDREN, TIMINGS = 1_000, 10, 5


def new_genome() -> FleetGenome:
    return FleetGenome(RuleSet(), max_classes=6)


def milliseconds(genomes: list[Genome]) -> float:
    """With a decoder that has seen none of them."""
    genome, started = new_genome(), time.perf_counter()
    for each in genomes:
        genome.decode(each)
    return 1_000 * (time.perf_counter() - started) / len(genomes)


def main() -> None:
    genome, rng = new_genome(), Random(1)
    founders = genome.founders(FLEETS, rng)
    children = [genome.mutate(parent, rng) for parent in founders[: FLEETS // CHILDREN] for _ in range(CHILDREN)]
    rows = [["Genomes", "Milliseconds each (range)"]]
    for name, genomes in (("Random", founders), (f"Mutants, {CHILDREN} of each parent", children)):
        timings = [milliseconds(genomes) for _ in range(TIMINGS)]
        rows.append([name, f"{median(timings):.2f} ({min(timings):.2f}-{max(timings):.2f})"])
    print_table(rows)


if __name__ == "__main__":
    main()
