import json
import resource
import shutil
import signal

import pandas as pd
import pytest

from tests.builders import FLEETS, ROOT
from tests.cli.program import SMALL_RUN, in_own_process, running, stratagem

pytestmark = pytest.mark.usefixtures("no_workers_unless_asked")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder that holds run.yaml and, in `whole`, its unbroken run."""
    path = tmp_path_factory.mktemp("runs")
    (path / "run.yaml").write_text(SMALL_RUN)
    stratagem("evolve", "run.yaml", "--out", "whole", "--workers", 1, cwd=path)
    return path


def results(folder):
    return [(folder / name).read_bytes() for name in ("hall.json", "history.csv", "config.yaml")]


def test_init_writes_a_config_that_runs_and_never_replaces_an_edited_one(tmp_path):
    stratagem("init", "TCS", cwd=tmp_path)
    quick = ["population=4", "generations=1", "hall_games=2", "counter_generations=0"]
    done = stratagem("evolve", "tcs.yaml", *(word for each in quick for word in ("--set", each)), cwd=tmp_path)
    assert "vs eurisko" in done.stdout
    assert all(word in done.stderr for word in ("Generation 1/1", "best score", "games/s", "left"))
    assert len(pd.read_csv(tmp_path / "results" / "tcs" / "history.csv")) == 1
    (tmp_path / "tcs.yaml").write_text("game: tcs")
    assert "--force" in stratagem("init", "tcs", cwd=tmp_path, expect=2).stderr


def test_the_hall_s_fleets_are_legal_in_both_exports(home):
    entries = json.loads(stratagem("hall", "whole", "--json", cwd=home).stdout)
    assert [entry["rank"] for entry in entries] == [1, 2, 3][: len(entries)]
    assert all(entry["ci95"][0] <= entry["score"] <= entry["ci95"][1] for entry in entries)
    checks = []
    for name in ("best.yaml", "best.txt"):
        stratagem("hall", "whole", "--export", name, cwd=home)
        checks.append(json.loads(stratagem("tcs", "check", name, "--json", cwd=home).stdout))
    assert checks[0]["cost_mcr"] == pytest.approx(checks[1]["cost_mcr"])
    assert [each["count"] for each in checks[0]["classes"]] == [
        each.get("count", 1) for each in entries[0]["design"]["ships"]
    ]
    assert "has ranks 1 to" in stratagem("hall", "whole", "--rank", 9, cwd=home, expect=2).stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_resumes_to_the_same_result_on_other_workers(home, stop):
    process = running("evolve", "run.yaml", "--out", stop.name, "--workers", 3, cwd=home, until="Generation 2/")
    process.send_signal(stop)
    said = process.communicate()[1]
    assert (f"resume {stop.name}" in said, process.returncode) == {"SIGINT": (True, 130), "SIGKILL": (False, -9)}[
        stop.name
    ]
    assert "Resuming from the checkpoint of generation" in stratagem("resume", stop.name, cwd=home).stderr
    assert results(home / stop.name) == results(home / "whole")


def test_a_damaged_checkpoint_is_passed_over_and_a_run_can_be_lengthened(home):
    stratagem("evolve", "run.yaml", "--out", "short", "--set", "generations=4", cwd=home)
    newest = max((home / "short" / "checkpoints").glob("generation-*"))
    newest.write_bytes(newest.read_bytes()[:500])
    assert f"{newest.name} is damaged" in stratagem("resume", "short", "--generations", 6, cwd=home).stderr
    assert results(home / "short") == results(home / "whole")


def test_a_full_disk_loses_nothing(home):
    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (5_000, 5_000))

    stratagem("evolve", "run.yaml", "--out", "full", "--set", "generations=2", cwd=home)
    done = in_own_process("resume", "full", "--generations", 6, cwd=home, expect=2, preexec_fn=small_disk)
    assert "Cannot write" in done.stderr
    assert "checkpoint of generation 2" in stratagem("resume", "full", cwd=home).stderr
    assert results(home / "full") == results(home / "whole")


def test_a_run_that_is_going_can_be_read_but_not_written(home):
    endless = ("evolve", "run.yaml", "--out", "going", "--set", "generations=9999", "--workers", 1)
    process = running(*endless, cwd=home, until="Generation 2/")
    try:
        process.send_signal(signal.SIGSTOP)
        assert "Another process is writing" in stratagem("resume", "going", cwd=home, expect=2).stderr
        assert "never overwritten" in stratagem(*endless, cwd=home, expect=2).stderr
        assert "of 9999" in stratagem("hall", "going", cwd=home).stdout
        stratagem("report", "going", cwd=home)
        assert "This run is not finished" in (home / "going" / "report.html").read_text(encoding="utf-8")
    finally:
        process.kill()
        process.communicate()


def test_a_run_keeps_the_fleets_that_its_config_names(tmp_path):
    shutil.copy(FLEETS / "example.yaml", tmp_path / "mine.yaml")
    config = SMALL_RUN.replace("billion-credit-squadron", "tcs-1981").replace("generations: 6", "generations: 1")
    (tmp_path / "run.yaml").write_text(f"{config}start_from: mine.yaml\nlock: [armor]\nopponents: [eurisko]\n")
    stratagem("evolve", "run.yaml", "--out", "run", cwd=tmp_path)
    (tmp_path / "mine.yaml").unlink()
    assert "vs original" in stratagem("resume", "run", "--generations", 2, cwd=tmp_path).stdout
    champion = json.loads(stratagem("hall", "run", "--json", cwd=tmp_path).stdout)[0]["design"]
    assert [ship["armor"] for ship in champion["ships"]] == [10]


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in zip("abcdefghi", "bcdefghij", strict=True)
)


@pytest.mark.parametrize(
    ("config", "complaint"),
    [
        ("populaton: 5", "run.yaml, line 2: populaton: there is no such key. Did you mean 'population'?"),
        ("seed: 1\nseed: 2", "line 3"),
        ("rules: {tech_level: 9}", "jump-3 is impossible at TL9"),
        ("rules: {budget_mcr: 1}", "budget_mcr is 1, but the plainest armed ship costs"),
        ("rules: {pilots: 1e9}", "at most 10,000"),
        ("lock: [Anvil]", "names nothing"),
        ("trade_off: prize", "Did you mean 'price'?"),
        ("opponents: [nobody]", "'nobody' is not a file, a run folder or a built-in name"),
        (BOMB, "20,000"),
    ],
)
def test_a_bad_config_is_refused_before_anything_is_written(tmp_path, config, complaint):
    (tmp_path / "run.yaml").write_text(f"game: tcs\n{config}")
    assert complaint in stratagem("evolve", "run.yaml", cwd=tmp_path, expect=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["run.yaml"]


@pytest.mark.parametrize("path", sorted((ROOT / "runs").glob("*.yaml")), ids=lambda path: path.stem)
def test_every_worked_config_is_accepted(path):
    from stratagem.api.run_config import prepare
    from stratagem.core.yaml_reader import read_yaml

    config, setup, *_ = prepare(read_yaml(path), path.parent, print)
    assert (config.game, len(setup.opponents)) == (path.stem.split("-")[0], len(config.opponents))
