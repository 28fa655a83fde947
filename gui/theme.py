"""Light and dark colours. Every colour has a letter or a word beside it, so none is the only cue."""

from dataclasses import dataclass
from string import ascii_uppercase

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True)
class Theme:
    window: str
    card: str
    text: str
    soft: str
    line: str
    accent: str
    on_accent: str
    selected: str
    mark: str
    match: str  # not green: words that are alike do not show that two sentences agree
    doubt: str


LIGHT = Theme(
    "#f2f4f7",
    "#ffffff",
    "#1b2129",
    "#5a6472",
    "#d3d9e1",
    "#1f5fbf",
    "#ffffff",
    "#dfebfd",
    "#e69f00",
    "#7a4fd1",
    "#b3261e",
)
DARK = Theme(
    "#1b1e24",
    "#262a32",
    "#e8ebf0",
    "#a4adba",
    "#414855",
    "#7fb2ff",
    "#10151d",
    "#2c4266",
    "#e6a820",
    "#b79cff",
    "#ff9d94",
)

# Okabe and Ito's colours, then Paul Tol's: both sets stay distinct with colour blindness.
SERIES = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#882255", "#999933", "#5a4fb0")

_STYLE = """
QToolBar {{ border: 0; border-bottom: 1px solid {line}; padding: 5px 6px; spacing: 6px; background: {window}; }}
QToolButton {{ padding: 4px 5px; border: 1px solid transparent; border-radius: 5px; }}
QToolButton:hover, QToolButton:checked {{ background: {selected}; }}
QToolButton:focus {{ border-color: {accent}; }}
#fold {{ padding: 3px 0; }} #fold:!checked {{ color: {soft}; }} #fold:checked:!hover {{ background: none; }}
#tight {{ padding: 4px 0; }} #link {{ color: {accent}; }}
QToolButton::menu-indicator {{ image: none; }}
QLineEdit[frame="true"] {{ border: 1px solid {line}; border-radius: 4px; padding: 3px; background: {card}; }}
QLineEdit[frame="true"]:focus {{ border-color: {accent}; }}
QStatusBar {{ color: {soft}; }} QStatusBar::item {{ border: 0; }}
QSplitter::handle {{ background: {window}; }}
QTabWidget::pane {{ border: 0; }}
QTabBar::tab {{ padding: 6px 11px; margin-bottom: 4px; color: {soft}; }}
QTabBar::tab {{ border: 0; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTabBar::tab:hover, QTabBar::tab:focus {{ color: {accent}; }}
QTabBar QToolButton {{ padding: 0; border-radius: 0; background: {window}; }}
#chips::tab {{ padding: 0; margin: 0 2px 0 0; border: 1px solid {line}; border-radius: 5px; }}
#chips::tab:selected {{ background: {selected}; border-color: {accent}; }}
#card, QTextBrowser, QPlainTextEdit, QGraphicsView, QTableView {{
    background: {card}; border: 1px solid {line}; border-radius: 6px;
}}
QTextBrowser:focus, QPlainTextEdit:focus, QGraphicsView:focus, QTableView:focus {{ border-color: {accent}; }}
#card QListView {{ border: 0; background: {card}; }}
QHeaderView::section {{ background: {card}; color: {soft}; padding: 4px 6px; }}
QHeaderView::section {{ border: 0; border-bottom: 1px solid {line}; }}
#soft {{ color: {soft}; }} #doubt {{ color: {doubt}; }}
#scope {{ background: {selected}; border-radius: 6px; }} #scope QToolButton {{ color: {accent}; }}
#banner {{ background: {warning}; border-bottom: 1px solid {mark}; }}
#primary {{ background: {accent}; color: {on_accent}; border: 2px solid {accent}; }}
#primary, #secondary {{ border-radius: 6px; padding: 8px 18px; }}
#secondary {{ background: {card}; border: 2px solid {line}; }}
#primary:focus, #secondary:focus {{ border-color: {text}; }}
QScrollBar {{ background: transparent; border: 0; }}
QScrollBar:vertical {{ width: 10px; }} QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {line}; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }} QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::handle:hover {{ background: {soft}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""

_current: Theme | None = None


def theme() -> Theme:
    return _current or LIGHT


def tint(colour: str, strength: float) -> str:
    """The colour, thinned towards the card's, so that text stays readable on it."""
    over, under = QColor(colour), QColor(theme().card)
    channels = zip((over.red(), over.green(), over.blue()), (under.red(), under.green(), under.blue()))
    return "#" + "".join(f"{round(a * strength + b * (1 - strength)):02x}" for a, b in channels)


def ink_on(colour: str) -> str:
    background = QColor(colour)
    return (
        "#000000" if 0.3 * background.red() + 0.59 * background.green() + 0.11 * background.blue() > 125 else "#ffffff"
    )


def series_colour(number: int) -> str:
    return SERIES[number % len(SERIES)]


def letter(number: int) -> str:
    """A to Z, then AA, as in a spreadsheet."""
    return (letter(number // 26 - 1) if number >= 26 else "") + ascii_uppercase[number % 26]


def apply_theme(choice: str) -> None:
    """`choice` is "light", "dark" or "system"."""
    global _current
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = DARK if choice == "dark" or (choice != "light" and system_is_dark) else LIGHT
    application = QApplication.instance()
    if wanted == _current or not isinstance(application, QApplication):
        return
    if _current is None:
        application.setStyle("Fusion")
    _current = colours = wanted
    role, palette = QPalette.ColorRole, QPalette(QColor(colours.card), QColor(colours.window))
    for roles, colour in (
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText, role.HighlightedText), colours.text),
        ((role.Base, role.ToolTipBase), colours.card),
        ((role.Link, role.Accent), colours.accent),
        ((role.Highlight,), tint(colours.accent, 0.3)),
        ((role.PlaceholderText,), colours.soft),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(tint(colours.soft, 0.6)))
    application.setPalette(palette)
    application.setStyleSheet(_STYLE.format(warning=tint(colours.mark, 0.2), **vars(colours)))
