"""Holds a user's game, which may have been edited before `resume`, against the one that its run was bred in."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from stratagem.api.run_config import PreparedRun
from stratagem.core.aliases import Notify
from stratagem.core.commands import command
from stratagem.core.errors import InputError
from stratagem.core.storage import make_folder, read_text, write_whole
from stratagem.fitness.workers import Workers
from stratagem.games.own.fingerprint import Fingerprint
from stratagem.games.own.plugin import OwnPlugin
from stratagem.games.plugin import Plugin
from stratagem.optimizer.analysis.chronicle import trait_columns
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.run_folder import RunFolder

_MOST_BYTES, _MOST_LISTED = 200_000_000, 8


def note_game(folder: RunFolder, run: PreparedRun, workers: Workers) -> None:
    """Stores the game's fingerprint, unless generations have been bred under one."""
    if isinstance(run.plugin, OwnPlugin) and not (folder.has_begun() and folder.fingerprint_path.exists()):
        make_folder(folder.fingerprint_path.parent)
        write_whole(folder.fingerprint_path, Fingerprint.of(run.plugin, run.config, workers).model_dump_json())


def require_same_genes(folder: RunFolder, plugin: Plugin) -> None:
    """Refuses a game that declares other things. It comes before the config, which may no longer fit the game."""
    if isinstance(plugin, OwnPlugin):
        for own, fingerprint in _fingerprints(folder):
            if fingerprint:
                _refuse(own, plugin, fingerprint.changes_declared(plugin))


def require_same_play(folder: RunFolder, run: PreparedRun, workers: Workers, notify: Notify) -> None:
    """Refuses a game whose results have changed, since the payoff table holds the old ones."""
    config: Any = run.config
    if not isinstance(plugin := run.plugin, OwnPlugin):
        return
    kept: dict[str, Any] = {}
    for own, fingerprint in _fingerprints(folder):
        if fingerprint:
            _refuse(own, plugin, [*fingerprint.changes_in_play(plugin, config.game_seconds, workers)])
            kept |= {rule: getattr(config.rules, rule) for rule in fingerprint.new_defaults(plugin)}
        else:
            _refuse(own, plugin, [*_misfits(own, run)])
    for rule, value in kept.items():
        if value != plugin.game.rules[rule]:
            notify(f"The game's default for {rule} is now {plugin.game.rules[rule]}, but this run keeps {value}.")


def _fingerprints(folder: RunFolder) -> Iterator[tuple[RunFolder, Fingerprint | None]]:
    for own in (each for each in (folder, *folder.parts()) if each.has_begun()):
        path = own.fingerprint_path
        try:
            yield own, Fingerprint.model_validate_json(read_text(path, _MOST_BYTES)) if path.exists() else None
        except ValueError:
            raise InputError(
                f"{path} is damaged, or from a later Stratagem. If the game is unchanged, delete it and resume again."
            ) from None


def _misfits(folder: RunFolder, run: PreparedRun) -> Iterator[str]:
    """Finds what a run that has no fingerprint can still show: that its history or its designs are of other genes."""
    if {each.path.name for each in folder.sides()} != {each.side for each in run.setup.sides if run.setup.enemy}:
        yield "it has other sides"
        return
    for setup in run.setup.sides:
        checkpoint, history = (folder.side(str(setup.side)) if run.setup.enemy else folder).checkpoints.latest(_quiet)
        columns = [key for key in trait_columns(setup.breeder.traits) if key != "mean_length"]
        stored = [key for key in history.columns if key.startswith(("mean_", "share_")) and key != "mean_length"]
        if history and columns != stored:
            yield "its genes, their options or their order are not those of the history"
        elif not all(_fits(member.genome, setup) for member in checkpoint.search.archive.members):
            yield "its genes do not allow all the designs of the archive"


def _fits(genome: dict[str, Any], setup: Setup) -> bool:
    try:
        design = setup.breeder.decode(genome)
        return design.keys() == genome.keys() and all(_is_kept(value, design[name]) for name, value in genome.items())
    except (LookupError, TypeError):
        return False


def _is_kept(old: Any, new: Any) -> bool:
    """A number is rounded as it is drawn, which can take it just outside its range."""
    return math.isclose(old, new, rel_tol=0.01, abs_tol=1e-4) if isinstance(old, float) else bool(old == new)


def _quiet(news: str) -> None:
    """The run itself will tell of damaged checkpoints."""


def _refuse(folder: RunFolder, plugin: OwnPlugin, changes: Sequence[str]) -> None:
    if not changes:
        return
    name, more = plugin.origin.class_name, len(changes) - _MOST_LISTED
    listed = "".join(f"\n  {change}" for change in [*changes[:_MOST_LISTED], *[f"and {more} more"] * (more > 0)])
    if plugin.origin.pickled:
        anew = f'stratagem.evolve({{"game": {name}, "start_from_hall": {str(folder.path)!r}}})'
    else:
        game = f"{plugin.origin.place}:{name}" if plugin.origin.source else str(folder.read_config().get("game"))
        evolve = command("evolve", "new.yaml", "--set", f"start_from_hall={folder.path}")
        anew = f"{command('init', game, 'new.yaml')}\n  {evolve}"
    raise InputError(
        f"{name} has been edited since {folder.path} was bred, so that run cannot go on:{listed}\n"
        f"Put it back, or start a new run from the old hall, whose designs will be fitted to the genes:\n  {anew}"
    )
