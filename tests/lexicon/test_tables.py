import pytest

from sumlens.engine.lexicon.tables import look_up, read_table


@pytest.mark.parametrize("name", ["idf.tsv.gz", "places.tsv.gz", "lower_case.tsv.gz", "opposites.tsv.gz"])
def test_a_search_finds_every_row_and_nothing_else(name):
    table = read_table(name)
    assert all(look_up(name, key) == value for key, value in table.items())
    assert [look_up(name, key) for key in ("", "zzzzq", "ā" * 9, "bridgq")] == [None] * 4
