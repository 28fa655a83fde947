import pytest

from tests.mixed import pages
from tests.networks import behind_a_sign_in_page


@pytest.fixture
def requests(monkeypatch, tmp_path):
    yield from behind_a_sign_in_page(monkeypatch, tmp_path)


def test_stories_say_once_that_the_download_failed_and_a_reload_tries_again(requests, user, folder):
    user.open(folder(pages()))
    assert user.panes.stories.page.toPlainText().count("Could not download the encoder") == 1
    tries = len(requests)
    user.menu("File", "Reload")
    assert len(requests) > tries
