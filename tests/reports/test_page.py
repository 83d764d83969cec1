import base64
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from stratagem import Run
from stratagem.core.errors import InputError
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.reports.findings import discovery_sentences
from stratagem.reports.page.report import write_report
from tests.toy_game import Player, toy_run, toy_setup


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(write_report(RunFolder(folder)).read_text(encoding="utf-8"))
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    path = tmp_path_factory.mktemp("toy")
    return toy_run(path, generations=35), Page(path)


def test_the_page_tells_what_the_run_found(finished):
    hall, page = finished
    for text in (
        *discovery_sentences(hall),
        "Exploitability",
        "If you may bring only one player",
        "in 3 families",
        "Practice",
        "generations: 35",
    ):
        assert text in page.text
    cells = [cell for cell in page.all("td") if "style" in cell]
    assert len(cells) == len(hall.entries) * (len(hall.entries) - 1) == 6


def test_the_page_needs_nothing_but_itself(finished):
    page = finished[1]
    addresses = [each[key] for _, each in page.tags for key in ("src", "href") if key in each]
    assert all(address.startswith(("data:", "#")) for address in addresses)
    assert {each["href"][1:] for each in page.all("a")} <= {each.get("id") for _, each in page.tags}
    plots = [ElementTree.fromstring(base64.b64decode(each["src"].partition(",")[2])) for each in page.all("img")]
    assert [plot.tag.endswith("svg") for plot in plots] == [True] * 5


def test_a_design_s_text_stays_text(finished):
    hall, page = finished
    assert "<b>" in hall.entries[0].summary
    assert hall.entries[0].summary in page.text
    assert page.all("b") == page.all("script") == []


def test_a_trade_off_has_a_plot_of_its_front(tmp_path):
    toy_run(tmp_path, toy_setup(opponents=[Player(0, 0.5, 0)]), trade_off="skill", generations=1)
    assert any(image["alt"].startswith("Score against skill") for image in Page(tmp_path).all("img"))


def test_a_run_that_has_only_just_begun(tmp_path):
    RunFolder(tmp_path).write_config(RunConfig(game="toy"))
    assert "No generation has finished yet" in Page(tmp_path).text


@pytest.mark.parametrize(
    "spoil", [lambda text: text[:-40] + "\n", lambda text: "", lambda text: re.sub("mean_hat", "mean_cap", text)]
)
def test_a_damaged_history_says_how_to_mend_it(tmp_path, spoil):
    toy_run(tmp_path, generations=2)
    history = tmp_path / "history.csv"
    history.write_text(spoil(history.read_text()))
    with pytest.raises(InputError, match="stratagem resume"):
        Page(tmp_path)


@pytest.mark.parametrize("change", [lambda text: text + "3,0.5", str.strip])
def test_only_whole_rows_of_the_history_are_read(tmp_path, change):
    toy_run(tmp_path, generations=2)
    history = tmp_path / "history.csv"
    history.write_text(change(history.read_text()))
    assert len(RunFolder(tmp_path).read_history()) == len(Run(tmp_path).history) == 2
