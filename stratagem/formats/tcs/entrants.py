"""What can enter a match: one fleet, or a mixture of them."""

from stratagem.core.document import Document
from stratagem.core.errors import IllegalDesignError
from stratagem.players.tcs.fleet_file import MIXTURE_KEY, FleetFile
from stratagem.players.tcs.mixture_file import MixtureFile
from stratagem.rules.tcs.ship_faults import require_fit
from stratagem.rules.tcs.squadron import Squadron

Entrant = FleetFile | MixtureFile


def fleets_of(entrant: Entrant) -> list[FleetFile]:
    return entrant.fleets() if isinstance(entrant, MixtureFile) else [entrant]


def fit_to_fight(design: Document) -> Entrant:
    entrant = design.parse(FleetFile) if design.get(MIXTURE_KEY) is None else design.parse(MixtureFile)
    return require_legal(entrant, design.source)


def require_legal(entrant: Entrant, source: str) -> Entrant:
    for number, fleet in enumerate(fleets_of(entrant), 1):
        require_fit(fleet)
        if not fleet.as_published and (faults := Squadron.of(fleet).faults()):
            name = source if fleet is entrant else f"Member {number} of {source}"
            listed = "".join(f"  {fault}.\n" for fault in faults)
            raise IllegalDesignError(f"{name} is not a legal fleet:\n{listed}Add 'as_published: true' to fight anyway.")
    return entrant
