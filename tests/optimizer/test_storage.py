import errno
import hashlib
import json
import os
import threading

import pytest

from stratagem.core.errors import InputError, StorageError
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.workers import Inline
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.loop import Search
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.optimizer.storage.saved import SavedSearch
from tests.toy_game import ToyBreeder, ToyGame, toy_run, toy_setup


def stored(path):
    return [(path / name).read_bytes() for name in ("hall.json", "history.csv", "checkpoints/generation-000012.json")]


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    path = tmp_path_factory.mktemp("unbroken")
    toy_run(path)
    return stored(path)


def test_workers_and_breaks_change_nothing_but_the_seed_does(tmp_path, unbroken):
    for generations, workers in ((1, 3), (5, None), (12, 2)):
        toy_run(tmp_path / "broken", generations=generations, workers=workers)
    toy_run(tmp_path / "other", seed=2)
    assert stored(tmp_path / "broken") == unbroken != stored(tmp_path / "other")


@pytest.mark.parametrize("damage", [lambda text: text[:200], lambda text: "", lambda text: text.replace("0.", "1.", 1)])
def test_a_damaged_checkpoint_is_passed_over(tmp_path, unbroken, capsys, damage):
    toy_run(tmp_path, generations=6)
    newest = tmp_path / "checkpoints" / "generation-000006.json"
    newest.write_text(damage(newest.read_text()))
    assert RunFolder(tmp_path).checkpoints.latest(print).generation == 5
    assert "generation-000006.json is damaged" in capsys.readouterr().out
    toy_run(tmp_path)
    assert stored(tmp_path) == unbroken


def test_a_checkpoint_that_an_editor_has_laid_out_again_is_whole(tmp_path):
    toy_run(tmp_path, generations=6)
    newest = tmp_path / "checkpoints" / "generation-000006.json"
    newest.write_text(json.dumps(json.loads(newest.read_text()), indent=2), "utf-8-sig", newline="\r\n")
    assert RunFolder(tmp_path).checkpoints.latest(print).generation == 6


def test_a_checkpoint_is_whole_however_its_writer_spelt_numbers(tmp_path):
    toy_run(tmp_path, generations=6)
    newest = tmp_path / "checkpoints" / "generation-000006.json"
    text = newest.read_text().partition(', "sha256"')[0].replace("0.0,", "0E+0,")
    assert "0E+0" in text
    digest = hashlib.sha256(f"{text}}}".encode()).hexdigest()
    newest.write_text(f'{text}, "sha256": "{digest}"}}')
    assert RunFolder(tmp_path).checkpoints.latest(print).generation == 6


@pytest.mark.parametrize("writes", [1, 2, 3, 4, 5, 6, 7, 8, 26])
def test_a_disk_that_fills_at_any_write_loses_nothing(tmp_path, unbroken, monkeypatch, writes):
    left = iter(range(writes))

    def fsync(descriptor):
        if next(left, None) is None:
            os.ftruncate(descriptor, 10)
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        with pytest.raises(StorageError, match="No space left"):
            toy_run(tmp_path)
    assert not list(tmp_path.rglob("*.partial"))
    toy_run(tmp_path)
    assert stored(tmp_path) == unbroken


@pytest.mark.parametrize("copy", ["history.csv", "checkpoints/history.csv"])
@pytest.mark.parametrize(
    "damage", [lambda text: text[:-9], lambda text: text.replace(",", ";"), lambda text: text + "7"]
)
def test_either_copy_of_the_history_is_enough(tmp_path, unbroken, copy, damage):
    toy_run(tmp_path, generations=6)
    (tmp_path / copy).write_text(damage((tmp_path / copy).read_text()))
    assert RunFolder(tmp_path).checkpoints.latest(print).generation == 6
    toy_run(tmp_path)
    assert stored(tmp_path) == unbroken
    assert (tmp_path / "checkpoints/history.csv").read_bytes() == unbroken[1]


def test_a_run_goes_back_as_far_as_both_histories_are_damaged(tmp_path, unbroken, capsys):
    toy_run(tmp_path, generations=6)
    for path in tmp_path.rglob("history.csv"):
        path.write_text(path.read_text()[:-9])
    assert RunFolder(tmp_path).checkpoints.latest(print).generation == 5
    assert "Both copies of the history are damaged" in capsys.readouterr().out
    toy_run(tmp_path)
    assert stored(tmp_path) == unbroken


def test_a_checkpoint_does_not_grow_with_the_run(tmp_path):
    sizes = []
    for generations in (60, 240):
        toy_run(tmp_path, generations=generations, counter_generations=0, archive_size=12)
        sizes.append((tmp_path / f"checkpoints/generation-{generations:06}.json").stat().st_size)
    assert sizes[1] < 1.2 * sizes[0]


def test_only_the_last_few_checkpoints_are_kept(tmp_path):
    toy_run(tmp_path)
    assert sorted(path.stem[-2:] for path in (tmp_path / "checkpoints").glob("gen*")) == ["10", "11", "12"]


def test_a_hall_from_a_later_version_is_refused_by_name(tmp_path):
    toy_run(tmp_path, generations=1)
    path = tmp_path / "hall.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format_version": 3}))
    with pytest.raises(InputError, match="later Stratagem"):
        RunFolder(tmp_path).read_hall()


def test_text_in_the_history_is_never_a_formula(tmp_path):
    class Formulaic(ToyBreeder):
        def niche(self, player):
            return "=1+1"

    toy_run(tmp_path, toy_setup(breeder=Formulaic()), generations=1)
    assert ",'=1+1," in (tmp_path / "history.csv").read_text()


def test_spare_cores_play_an_island_s_games_and_change_nothing(tmp_path):
    class Watched(ToyGame):
        def play(self, players, seeds):
            threads.add(threading.get_ident())
            return super().play(players, seeds)

    class Roomy(Inline):
        count = 8

    threads, setup = set(), toy_setup(game=Watched())
    problem = setup.problem(RunConfig(game="toy", population=24))
    searches = [Search(problem, Evaluator(setup.game, workers), SavedSearch()) for workers in (Inline(), Roomy())]
    for search in searches:
        assert threads == {threading.get_ident()}
        search.step()
    assert len(threads) > 1
    assert searches[0].saved() == searches[1].saved()
