"""Training finds the sentences of its labels, and says which it cannot find."""

import pytest

from training import labels
from training.labels import fingerprint, labelled_clusters, report_losses

LEAD = "Mayor Dana Okafor closed the Tollen bridge on Monday after a storm cracked two of its piers."
FERRY = "A ferry will carry commuters across the river every hour."
APPEAL = "Click here to subscribe to our free daily newsletter."


@pytest.fixture
def load(folder, monkeypatch):
    """The labels of one cluster, given its labelled summaries."""

    def run(*summaries):
        rows = [[fingerprint(text) for text in summary] for summary in summaries]
        monkeypatch.setattr(labels, "_rows", lambda name: {"one": rows} if name == "summaries" else {})
        monkeypatch.setattr(labels, "GENRES", {"web": ["pages"]})
        files = {"sets/pages/one/docs/a.txt": f"{LEAD}\n\n{FERRY}\n\n{APPEAL}", "sets/pages/one/refs/a.txt": LEAD}
        return labelled_clusters(folder(files), ["summaries"])[0]

    return run


def test_a_sentence_that_is_now_set_aside_keeps_its_label(load):
    assert APPEAL not in load([LEAD, FERRY]).corpus.texts
    found = load([LEAD, APPEAL])
    assert [found.corpus.texts[index] for index in found.summaries[0]] == [LEAD, APPEAL]
    assert found.corpus.main_text.all()


def test_a_few_lost_labels_are_named(load, capsys):
    assert len(load(*[[LEAD, FERRY]] * 99, [LEAD, "It was never there."]).summaries) == 99
    told = capsys.readouterr().err
    assert "1 of 100 rows" in told
    assert fingerprint("It was never there.") in told


def test_many_lost_labels_stop_the_training():
    with pytest.raises(SystemExit, match=r"over 2% of pairs\.txt"):
        report_losses("pairs", ["a", "b", "c"], 100)
