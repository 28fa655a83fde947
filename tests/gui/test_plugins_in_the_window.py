import sumlens as lens
from tests.builders import KERNEL, METHOD


def test_a_plugins_method_and_kernel_show_in_the_window(plugin, request):
    lens.load_plugin(plugin(METHOD + KERNEL))
    user = request.getfixturevalue("user").open()
    user.menu("Methods", "Brief")
    user.click_card(3, 0)
    assert "Short is good." in user.why
    assert user.panes.graph.kernel.findText("Overlap") >= 0
