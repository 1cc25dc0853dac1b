"""Cuts the bundled Japanese font out of Noto Sans CJK: the kana, and what the catalogue uses.

python translations/japanese_font.py NotoSansCJK-Bold.ttc    needs fontTools
"""

import sys
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

FOLDER = Path(__file__).resolve().parent
TARGET = FOLDER.parent / "resources" / "fonts" / "TabletopJapanese.otf"
FAMILY = "Tabletop Japanese"
_KANA_AND_MARKS = (*range(0x3000, 0x3100), *range(0xFF01, 0xFF5F))
_DATES_AND_ITS_OWN_NAME = "年月日火水木金土曜時分秒午前後日本語"
_KEY_CAPS = "←↑→↓⇧"
"""Nunito lacks these, and a system may have no other font."""
_FIRST_JAPANESE = 0x3000
_NAME_IDS = (1, 3, 4, 6, 16)


def main(source: str) -> None:
    font = TTFont(source, fontNumber=0, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
    used = (FOLDER / "tabletop_ja.ts").read_text(encoding="utf-8") + _DATES_AND_ITS_OWN_NAME
    # No letters or digits: they must look the same with this font as without it.
    japanese = {code for code in map(ord, used) if code >= _FIRST_JAPANESE}
    cutter.populate(unicodes={*_KANA_AND_MARKS, *japanese, *map(ord, _KEY_CAPS)})
    cutter.subset(font)
    # Under its own name it cannot hide a whole Noto Sans that the system has for players' names.
    for record in font["name"].names:
        if record.nameID in _NAME_IDS:
            record.string = FAMILY.replace(" ", "") if record.nameID == 6 else FAMILY
    font["CFF "].cff.fontNames = [FAMILY.replace(" ", "")]
    outlines = font["CFF "].cff.topDictIndex[0]
    outlines.FullName = outlines.FamilyName = FAMILY
    # Nunito's line height, so that Japanese lines take the same room as any others.
    font["hhea"].ascent = font["OS/2"].usWinAscent = 1011
    font["hhea"].descent, font["OS/2"].usWinDescent = -353, 353
    font.save(TARGET)


if __name__ == "__main__":
    main(sys.argv[1])
