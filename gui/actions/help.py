"""The guide and the glossary under Help, which need no network."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from sumlens import resources
from sumlens.gui.widgets.common.basics import column, named


def show_help(name: str, parent: QWidget) -> None:
    """`name` is that of a page in resources/help."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(f"SumLens {name}")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(620, 600)
    page = named(QTextBrowser(), name.title())
    page.document().setDocumentMargin(18)
    page.setMarkdown((resources.FOLDER / "help" / f"{name}.md").read_text("utf-8"))
    column(page, parent=dialog, margin=8)
    dialog.show()
