"""The few questions that the window asks."""

import os
import re
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

Answer = QMessageBox.StandardButton


def ask(parent: QWidget, question: str, answers: Answer, default: Answer) -> int:
    box = QMessageBox(QMessageBox.Icon.Question, "SumLens", question, answers, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(default)
    return box.exec()


def ask_where_to_save(parent: QWidget, title: str, suggestion: Path, filters: list[str]) -> Path | None:
    """The path ends in one of the filters' suffixes. If a file is there, the user has agreed to replace it."""
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(suggestion), ";;".join(filters))
    if not name:
        return None
    suffixes = re.findall(r"\*(\.\w+)", " ".join([chosen, *filters]))
    if Path(name).suffix.lower() in suffixes:
        return Path(name)
    path = Path(name + suffixes[0])  # the dialog asked about another name, so ask again
    if (
        os.path.exists(path)
        and ask(parent, f"{path.name} exists. Replace it?", Answer.Yes | Answer.No, Answer.No) != Answer.Yes
    ):
        return None
    return path
