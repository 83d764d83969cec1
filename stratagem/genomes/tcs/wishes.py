"""The genes of one class. They say what is wanted; the decoder grants as much as the rules allow."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from operator import attrgetter, itemgetter
from random import Random
from typing import Any, NamedTuple

from stratagem.genomes.genes import SWITCH, Choice, Gene, Integer, Number, Starting
from stratagem.rules.tcs import components as parts
from stratagem.rules.tcs.design import MOST_SPARES, Armament
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.weapons import (
    BAY_TONS,
    POSITION,
    SPINALS,
    Battery,
    Mount,
    Position,
    Weapon,
    batteries_on_offer,
)

SMALLEST_HULL = 10
LARGEST_HULL = 1_000_000
LEAST_SHARE = 0.01
CLASS_NAMES = (
    *("Anvil", "Bodkin", "Cudgel", "Dirk", "Estoc", "Flail", "Glaive", "Halberd", "Ingot", "Javelin"),
    *("Kris", "Lance", "Mace", "Nail", "Onager", "Pike", "Quarrel", "Rapier", "Sabre", "Trident"),
)
FAVOURITES = ("neither", "armor", "agility")
_MOST_TONS_PER_MCR = 4
POSITION_GENES = {position: position.name.lower() for position in Position}


class Wish(NamedTuple):
    """A class's genes. The defaults ask for the plainest armed ship."""

    share: float = 1.0  # of the budget, relative to the other classes; a rider is paid for by its carrier
    rider: bool = False  # has no jump drive, and is carried
    carrier: int = 0  # which of the starship classes carries it
    berths: float = 1.0  # how many each carrier takes
    reserve: bool = False  # stays out of the line while any other ship can stand there
    tons: float = 100.0  # the hull grows beyond this if its fittings need it
    configuration: int = parts.CLOSE_STRUCTURE
    armor: int = 0  # added to any that is free
    agility: int = 0
    favours: str = "neither"  # armor or agility, when the hull cannot hold both
    extra_maneuver: int = 0
    extra_power: int = 0
    extra_jump: int = 0
    tank_share: float = 0.0  # of the jump fuel
    extra_fuel: float = 0.0  # the share of unused space that holds fuel; the rest holds cargo
    computer: int = 1
    computer_type: str = ""
    bridge: bool = True
    meson_screen: int = 0
    nuclear_damper: int = 0
    frozen_watch: bool = False
    troops: int = 0
    low_berths: int = 0
    launch_tubes: int = 0
    spare_bridges: int = 0
    spare_computers: int = 0
    spare_meson_screens: int = 0
    spare_dampers: int = 0
    spinal: str = ""
    spinal_grade: float = 0.0  # from the weakest gun on offer to the strongest
    armament: float = 1.0  # the share of hardpoints to fill
    mixed_turrets: bool = False
    # For each USP position: none, a lone battery or many; their share of hardpoints; and which battery.
    meson: str = "none"
    meson_weight: float = 1.0
    meson_grade: float = 0.0
    particle: str = "none"
    particle_weight: float = 1.0
    particle_grade: float = 0.0
    missile: str = "many"
    missile_weight: float = 1.0
    missile_grade: float = 0.0
    energy: str = "none"
    energy_weight: float = 1.0
    energy_grade: float = 0.0
    laser: str = "none"
    laser_weight: float = 1.0
    laser_grade: float = 0.0
    sand: str = "none"
    sand_weight: float = 1.0
    sand_grade: float = 0.0
    repulsor: str = "none"
    repulsor_weight: float = 1.0
    repulsor_grade: float = 0.0


# A starship's wish, then those of the craft that it carries.
Team = tuple[Wish, ...]

LUXURIES = (
    *("extra_maneuver", "extra_power", "extra_jump", "troops", "low_berths", "launch_tubes"),
    *("spare_bridges", "spare_computers", "spare_meson_screens", "spare_dampers"),
)
_OUTLINE = ("tons", "configuration", "armor", "agility", "berths", "spinal_grade")
_SELDOM, _OFTEN = 0.1, 2
_OF_THE_FLEET = ("share", "carrier", "berths", "reserve")
_PLAINEST = Wish()
_amounts_of = attrgetter(*POSITION_GENES.values())


def wish_of(values: Mapping[str, Any]) -> Wish:
    """As `Wish(**values)`, which is slow for so many names."""
    return Wish._make(map(values.get, Wish._fields, Wish._field_defaults.values()))


def team_places(wishes: Sequence[Wish]) -> list[list[int]]:
    """Where each starship is in the list, and then its riders. The team with the largest share comes first."""
    teams = [[place] for place, wish in enumerate(wishes) if not wish.rider] or [[0]]
    for place, wish in enumerate(wishes):
        if wish.rider and place != teams[0][0]:
            teams[wish.carrier % len(teams)].append(place)
    return sorted(teams, key=lambda team: -wishes[team[0]].share)


def pick_gene(names: Iterable[str], values: Mapping[str, Any], rng: Random) -> str:
    """A gene to mutate: often one that shapes the whole ship, and seldom a luxury or one that does nothing here."""
    dormant = {*LUXURIES, *_unused_genes(values["spinal"], *map(values.get, POSITION_GENES.values()))}
    dormant |= {"share"} if values["rider"] else {"carrier", "berths", "bridge"}
    if values["tons"] > parts.SMALL_SHIP_UP_TO:
        dormant.add("mixed_turrets")
    dormant |= {f"{weapon}_grade" for weapon in POSITION_GENES.values() if values.get(weapon) != "many"}
    names = list(names)
    return rng.choices(names, [_SELDOM if name in dormant else _OFTEN if name in _OUTLINE else 1 for name in names])[0]


@cache
def _unused_genes(spinal: str, *amounts: str | None) -> tuple[str, ...]:
    """`amounts` are the genes of the USP positions."""
    names = [] if spinal else ["spinal_grade"]
    for weapon, amount in zip(POSITION_GENES.values(), amounts, strict=True):
        names += [f"{weapon}_weight"] * (amount != "many") + [f"{weapon}_grade"] * (amount == "none")
    return tuple(names)


def plain(wish: Wish, *genes: str) -> Wish:
    """Puts the named genes back to their defaults. `_replace` is slow for so many names."""
    return Wish._make(_picker(genes)(wish + _PLAINEST))


@cache
def _picker(genes: tuple[str, ...]) -> Callable[[tuple[Any, ...]], Any]:
    return itemgetter(*(place + len(_PLAINEST) * (name in genes) for place, name in enumerate(Wish._fields)))


def ship_of(wish: Wish) -> Wish:
    """Clears the genes that make no difference to the ship itself, so that like wishes are decoded once."""
    return plain(wish, *_OF_THE_FLEET, *_unused_genes(wish.spinal, *_amounts_of(wish)))


@cache
def battery_menu(position: Position, tech_level: int) -> list[Battery]:
    """Every turret and bay battery for a position, weakest first."""
    offers = [
        battery
        for weapon in Weapon
        if POSITION[weapon] is position
        for mount in (Mount.TURRET, *BAY_TONS)
        for battery in batteries_on_offer(weapon, mount, tech_level).values()
    ]
    return sorted(offers, key=lambda battery: (battery.factor, battery.tons))


def spinal_menu(weapon: str, tech_level: int) -> list[Battery]:
    return list(batteries_on_offer(Weapon(weapon), Mount.SPINAL, tech_level).values()) if weapon else []


@lru_cache(maxsize=10_000)
def armament(battery: Battery, batteries: int) -> Armament:
    return Armament(weapon=battery.weapon, mount=battery.mount, factor=battery.factor, batteries=batteries)


def largest_hull(rules: RuleSet) -> int:
    best = parts.best_computer(rules.tech_level)
    return parts.HULL_NEEDING_MODEL[best] - 1 if best < len(parts.HULL_NEEDING_MODEL) else LARGEST_HULL


def most_defences(rules: RuleSet) -> dict[str, int]:
    return {"armor": rules.tech_level, "agility": parts.best_maneuver(rules.tech_level)}


def class_genes(rules: RuleSet) -> dict[str, Gene]:
    """The genes that can make a difference under these rules."""
    level = rules.tech_level
    fraction = Number(0, 1)
    best_computer, best_screen = parts.best_computer(level), parts.best_screen(level)
    spinals = [
        weapon.value for weapon in SPINALS if any(gun.mcr < rules.budget_mcr for gun in spinal_menu(weapon, level))
    ]
    largest = min(largest_hull(rules), max(1_000, _MOST_TONS_PER_MCR * rules.budget_mcr))
    spares = Starting(Integer(0, MOST_SPARES), 0)
    genes: dict[str, Gene] = {
        "share": Number(LEAST_SHARE, 1, logarithmic=True),
        "rider": Starting(SWITCH, False, 0.4),
        "carrier": Integer(0, 5),
        "berths": Number(1, 200, logarithmic=True),
        "reserve": Starting(SWITCH, False, 0.7),
        "tons": Number(SMALLEST_HULL, largest, logarithmic=True),
        "configuration": Choice(tuple(parts.HULLS)),
        **{name: Starting(Integer(0, most), most, 0.5) for name, most in most_defences(rules).items()},
        "favours": Choice(FAVOURITES),
        "extra_maneuver": Starting(Integer(0, 5), 0),
        "extra_power": Starting(Integer(0, 5), 0),
        "extra_fuel": fraction,
        "computer": Starting(Integer(0, best_computer), best_computer, 0.7),
        "computer_type": Choice(("", "fib", "bis")),
        "bridge": SWITCH,
        "frozen_watch": SWITCH,
        "troops": Starting(Integer(0, 100), 0),
        "low_berths": Starting(Integer(0, 100), 0),
        "launch_tubes": Starting(Integer(0, 5), 0),
        "spare_bridges": spares,
        "spare_computers": spares,
        "spinal": Starting(Choice(("", *spinals)), "", 0.5),
        "spinal_grade": fraction,
        "armament": Starting(fraction, 1.0),
        "mixed_turrets": SWITCH,
    }
    if parts.best_jump(level) > rules.jump:
        genes["extra_jump"] = Starting(Integer(0, parts.best_jump(level) - rules.jump), 0)
    if rules.drop_tanks == "allowed":
        genes["tank_share"] = Starting(fraction, 0.0)
    if best_screen:
        genes |= {"meson_screen": Integer(0, best_screen), "nuclear_damper": Integer(0, best_screen)}
        genes |= {"spare_meson_screens": spares, "spare_dampers": spares}
    for position, name in POSITION_GENES.items():
        if battery_menu(position, level):
            genes[name] = Choice(("none", "lone", "many"))
            genes[f"{name}_weight"] = Number(0.01, 1, logarithmic=True)
            genes[f"{name}_grade"] = fraction
    return genes
