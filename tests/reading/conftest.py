import pytest

from sumlens.engine.reading.files import read_file


@pytest.fixture
def read(folder):
    return lambda name, content: read_file(folder({name: content}) / name)
