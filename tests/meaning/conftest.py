import pytest

import sumlens as lens


@pytest.fixture(scope="session")
def articles(private_cache):
    return lens.open(lens.SAMPLE / "docs")
