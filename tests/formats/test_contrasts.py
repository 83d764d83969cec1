from stratagem import Choice, Number
from stratagem.formats.contrasts import told_apart
from stratagem.games.own.loci import loci_of
from stratagem.games.own.presenter import OwnPresenter


def test_a_summary_shows_the_genes_that_differ_however_late_they_come():
    plain = {f"gene_{number}": 0.5 for number in range(20)} | {"banner": "red"}
    designs = [plain, plain | {"gene_17": 0.9}, plain | {"banner": "blue"}]
    genes = dict.fromkeys(plain, Number(0, 1)) | {"banner": Choice(["red", "blue"])}
    presenter = OwnPresenter(loci_of(genes, {}), {}, None)
    lines = [presenter.summary(each, [other for other in designs if other != each]) for each in designs]
    assert ("gene_17 0.9" in lines[1], "banner blue" in lines[2], len({*lines})) == (True, True, 3)
    assert lines[0].endswith("gene_17 0.5, banner red and 15 more")


def test_an_outline_gains_details_only_where_it_is_shared():
    fleets = [("ships", {"range": "long", "spread": 1}), ("ships", {"range": "short", "spread": 1}), ("rocks", {})]
    lines = [
        told_apart(each, [other for other in fleets if other is not each], lambda one: one[0], lambda one: one[1])
        for each in fleets
    ]
    assert lines == ["ships (range long)", "ships (range short)", "rocks"]
