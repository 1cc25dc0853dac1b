"""The palette, the font and the scale that all screens share."""

from functools import cache

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from tabletop.core import looks
from tabletop.core.resources import resource

NIGHT = QColor("#070b22")
PANEL = QColor("#101741")
RAISED = QColor("#2b3585")
EDGE = QColor("#5562c4")
CREAM = QColor("#fff4dc")
MUTED = QColor("#b9c0ee")
GOLD = QColor("#ffc95c")
AMBER = QColor("#e8952b")
INK = QColor("#2a1602")
DANGER = QColor("#ff8a8e")
GOOD = QColor("#6fe8a5")
SKY = QColor("#8fd3ff")
SEAT_COLORS = tuple(map(QColor, ("#f0803c", "#1fb5ad", "#ee6fa8", "#8d7bf0", "#9bbf3b", "#c99a6b")))
SUIT_COLORS = {letter: QColor(color) for letter, color in looks.COLORS.items()}

REGULAR, BOLD, BLACK = QFont.Weight.DemiBold, QFont.Weight.ExtraBold, QFont.Weight.Black
SMALLEST_TEXT = 12
SMALLEST_WINDOW = QSize(1024, 640)
SMALLEST_WINDOW_FOR_LARGE_TEXT = QSize(1280, 720)
_SMALL_EM, _TINIEST_EM = 13, 6
TEXT_SIZES = (100, 125, 150, 175, 200)
FAMILIES = ["Nunito", "Tabletop Japanese"]
_HIGH_CONTRAST = (
    (NIGHT, "#000000"),
    (PANEL, "#05060f"),
    (RAISED, "#1b2270"),
    (EDGE, "#c9d0ff"),
    (CREAM, "#ffffff"),
    (MUTED, "#eef0ff"),
    (DANGER, "#ffb3b6"),
)
_USUAL = tuple((color, color.name()) for color, _ in _HIGH_CONTRAST)


class Scale(QObject):
    """One length, the em, from which all others follow. It grows with the window."""

    changed = Signal()
    em = 15
    zoom = 1.0
    """The text size that was chosen, from 1 to 2. Screens are built again when it changes."""
    high_contrast = False

    def fit(self, window: QSize) -> None:
        """A window below the smallest size, as on a small screen, is that layout scaled down."""
        em = _em_for(window)
        smallest = smallest_window()
        if window.width() < smallest.width() or window.height() < smallest.height():
            across = _em_for(smallest) * window.width() // smallest.width()
            em = max(_TINIEST_EM, min(_em_for(smallest), across, window.height() // 47))
        if em != self.em:
            self.em = em
            self.changed.emit()


scale = Scale()


def _em_for(window: QSize) -> int:
    return max(_SMALL_EM, round(15 * min(window.width() / 1280, window.height() / 720) ** 0.9))


def smallest_window() -> QSize:
    """The least size that screens are laid out for, at the chosen text size."""
    return SMALLEST_WINDOW_FOR_LARGE_TEXT if scale.zoom > 1.5 else SMALLEST_WINDOW


def smallest_text() -> int:
    """In pixels. It falls only when the whole window is scaled down."""
    return min(SMALLEST_TEXT, SMALLEST_TEXT * scale.em // _SMALL_EM)


def em(times: float = 1.0) -> int:
    """A length in pixels. A screen is at least 78 em wide and 46 em high."""
    return round(scale.em * times)


def text(times: float = 1.0) -> int:
    """A length in pixels that grows with the text size: a font's, or the room for some words."""
    return round(scale.em * times * scale.zoom)


def lettering(usual: float, most: float) -> float:
    """The size of lettering on a piece: `usual` at 100 % text, growing evenly to `most` at 200 %.

    A piece cannot grow, so its picture gives way: aim for a `most` of twice `usual`. Whatever
    has to move or shrink to make room goes from its `usual` to its `most` in the same way.
    """
    return usual + (most - usual) * (scale.zoom - 1)


def room(times: float) -> int:
    """The height of a band that holds text and margins, of which only the text grows."""
    return round(scale.em * times * (1 + (scale.zoom - 1) * 0.8))


def large_text() -> bool:
    """Whether things that usually stand side by side should stand under one another."""
    return scale.zoom >= 1.5


def backdrop_dim(usual: float) -> QColor:
    """The veil over a screen's backdrop."""
    return faded(NIGHT, max(usual, 0.72) if scale.high_contrast else usual)


def set_legibility(text_size: int, high_contrast: bool) -> None:
    """The palette's colours change in place, so that every default argument follows."""
    if (text_size / 100, high_contrast) != (scale.zoom, scale.high_contrast):
        scale.zoom, scale.high_contrast = text_size / 100, high_contrast
        for color, name in _HIGH_CONTRAST if high_contrast else _USUAL:
            color.setRgb(QColor(name).rgb())
        _install_palette()
        scale.changed.emit()


def font(pixels: float, weight: QFont.Weight = REGULAR) -> QFont:
    return QFont(_font(max(smallest_text(), round(pixels)), weight))


@cache
def _font(pixels: int, weight: QFont.Weight) -> QFont:
    """Its copies share the face that Qt has looked up for it."""
    made = QFont(FAMILIES)
    made.setPixelSize(pixels)
    made.setWeight(weight)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


def faded(color: QColor, opacity: float) -> QColor:
    made = QColor(color)
    made.setAlphaF(opacity)
    return made


def mixed(first: QColor, second: QColor, share: float) -> QColor:
    """`first`, with `share` of `second` stirred in."""
    return QColor.fromRgbF(
        first.redF() + (second.redF() - first.redF()) * share,
        first.greenF() + (second.greenF() - first.greenF()) * share,
        first.blueF() + (second.blueF() - first.blueF()) * share,
    )


@cache
def install() -> None:
    """Give the running application our font and colours."""
    for file in sorted(resource("fonts").glob("*.?tf")):
        QFontDatabase.addApplicationFont(str(file))
    QApplication.setFont(font(em()))
    _install_palette()


def _install_palette() -> None:
    palette, role = QPalette(RAISED, PANEL), QPalette.ColorRole
    for color, roles in (
        (CREAM, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (NIGHT, (role.Base, role.ToolTipBase)),
        (PANEL, (role.AlternateBase,)),
        (GOLD, (role.Highlight, role.Link)),
        (INK, (role.HighlightedText,)),
        (MUTED.darker(115), (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, color)
    QApplication.setPalette(palette)


def style_sheet() -> str:
    """The look of Qt's own widgets at the current scale."""
    families = ", ".join(f'"{family}"' for family in FAMILIES)
    return f"""
    QLineEdit, QPlainTextEdit, QSpinBox {{
        background: {NIGHT.name()}; color: {CREAM.name()}; font-size: {text(1.05)}px;
        border: 2px solid {RAISED.name()}; border-radius: {em(0.6)}px;
        padding: {em(0.3)}px {em(0.5)}px; placeholder-text-color: {MUTED.darker(115).name()};
    }}
    QLineEdit:focus, QPlainTextEdit:focus, QSpinBox:focus {{ border-color: {GOLD.name()}; }}
    QListView, QTableView, QScrollArea, QScrollArea > QWidget > QWidget {{
        background: transparent; border: none; outline: none; font-size: {text()}px;
    }}
    QHeaderView, QHeaderView::section, QTableCornerButton::section {{
        background: transparent; border: none; color: {MUTED.name()}; font-size: {text()}px;
    }}
    QToolTip {{
        background: {NIGHT.name()}; color: {CREAM.name()}; font-size: {text()}px;
        border: 1px solid {GOLD.name()}; padding: {em(0.3)}px;
    }}
    QMenuBar, QMenu {{
        background: {NIGHT.name()}; color: {CREAM.name()};
        font-size: {max(smallest_text(), text(0.87))}px; font-family: {families}; font-weight: 600;
    }}
    QMenuBar::item {{ background: transparent; padding: 1px {em(0.7)}px; }}
    QMenu {{ border: 1px solid {EDGE.name()}; padding: {em(0.3)}px; font-size: {text()}px; }}
    QMenu::item {{ padding: {em(0.3)}px {em(1.2)}px; border-radius: {em(0.3)}px; }}
    QMenu::item:disabled {{ color: {MUTED.darker(140).name()}; }}
    QMenu::separator {{ height: 1px; background: {RAISED.name()}; margin: {em(0.3)}px; }}
    QMenuBar::item:selected, QMenu::item:selected {{
        background: {GOLD.name()}; color: {INK.name()};
    }}
    QScrollBar {{ background: transparent; }}
    QScrollBar:vertical {{ width: {em(0.6)}px; }}
    QScrollBar:horizontal {{ height: {em(0.6)}px; }}
    QScrollBar::handle {{ background: {EDGE.name()}; border-radius: {em(0.6) // 2 - 1}px; }}
    QScrollBar::handle:vertical {{ min-height: {em(2)}px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    QSlider {{ min-height: {em(1.8)}px; }}
    QSlider::groove {{ height: {em(0.4)}px; background: {RAISED.name()}; border-radius: 2px; }}
    QSlider::sub-page {{ background: {AMBER.name()}; border-radius: 2px; }}
    QSlider::handle {{
        background: {GOLD.name()}; width: {em(0.4) + 2 * em(0.45)}px; margin: -{em(0.45)}px 0;
        border-radius: {em(0.45) + em(0.4) // 2 - 1}px;
    }}
    QSlider::handle:focus {{ background: {CREAM.name()}; }}
    """
