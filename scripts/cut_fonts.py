"""The work of scripts/fonts: cut_fonts.py NODE_MODULES [all]."""

import bz2
import logging
import re
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

PACKAGES = Path(sys.argv[1])
FONTS = Path("assets/fonts")
PIECES = FONTS / "pieces"

# A typeface is a file and an index into it for each face.
INTER = {
    "regular": ("/usr/share/fonts/opentype/inter/Inter-Regular.otf", 0),
    "bold": ("/usr/share/fonts/opentype/inter/Inter-SemiBold.otf", 0),
}
FRAUNCES = {"serif": (PACKAGES / "@expo-google-fonts/fraunces/600SemiBold/Fraunces_600SemiBold.ttf", 0)}
LITERATA = {"serif": (PACKAGES / "@expo-google-fonts/literata/600SemiBold/Literata_600SemiBold.ttf", 0)}
JAPANESE, KOREAN, CHINESE = (
    {
        "regular": ("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", region),
        "bold": ("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc", region),
    }
    for region in range(3)
)
TYPEFACES = {"ja": JAPANESE, "ko": KOREAN, "zh-Hans": CHINESE}
BUILT_IN = {"regular": "Inter-Regular.otf", "bold": "Inter-SemiBold.otf", "serif": "Fraunces-SemiBold.ttf"}


def characters(ranges):
    return set(map(chr, subset.parse_unicodes(ranges)))


def encoded(encoding, first, last):
    """The characters from one code to another of a national standard, which lists the common ones first."""
    decoded = (code.to_bytes(2, "big").decode(encoding, "replace") for code in range(first, last + 1))
    return {text for text in decoded if len(text) == 1 and text != "\ufffd"}


def standard_han():
    """All that the standards of China, Taiwan, Japan and Korea list, and China's newer table, which adds many names."""
    unihan = bz2.decompress(Path("/usr/share/unicode/Unihan_OtherMappings.txt.bz2").read_bytes()).decode()
    table = characters(",".join(re.findall(r"U\+(\w+)\tk(?:TGH|JinmeiyoKanji)\t", unihan)))
    return table.union(*(encoded(encoding, 0x8140, 0xFEFE) for encoding in ["gb2312", "big5", "cp932", "euc_kr"]))


LETTERS = characters("20-7e,a0-17f,2013,2014,2018-201a,201c-201e,2022,2026,2039,203a,2190-2193,25cf,2713,fffd")
CYRILLIC = characters("401,410-44f,451")
# Chinese and Japanese draw these wide, and in the middle of the line.
WIDE_PUNCTUATION = set("“”—…")


def cut(source, text, **options):
    font = TTFont(source[0], fontNumber=source[1], lazy=True, recalcTimestamp=False, recalcBBoxes=False)
    defaults = {"layout_features": ["kern"], "hinting": False, "desubroutinize": True, "name_IDs": ["*"]}
    cutter = subset.Subsetter(subset.Options(**defaults | options))
    cutter.options.drop_tables += ["GSUB", "BASE", "VORG", "vhea", "vmtx", "STAT"]
    cutter.populate(unicodes=map(ord, text))
    cutter.subset(font)
    return font


def align(font, face):
    """egui centres each font's line on the first's, so only fonts with the same measures share a baseline."""
    model = TTFont(FONTS / BUILT_IN[face])
    scale = font["head"].unitsPerEm / model["head"].unitsPerEm
    line, typo = font["hhea"], font["OS/2"]
    line.ascent = typo.sTypoAscender = round(model["hhea"].ascent * scale)
    line.descent = typo.sTypoDescender = round(model["hhea"].descent * scale)
    line.lineGap = typo.sTypoLineGap = round(model["hhea"].lineGap * scale)


def cut_piece(name, typeface, text, folder=PIECES, **options):
    for face, source in typeface.items():
        font = cut(source, text, **options)
        align(font, face)
        font.save(folder / f"{name}.{face}.otf")


def cut_icons():
    """The box that stands for a character that no font has is an icon too."""
    square = 0xE167
    codes = [int(code, 16) for code in re.findall(r"= 0x(\w+)", Path("src/app/ui/icon.rs").read_text())]
    font = cut((PACKAGES / "lucide-static/font/lucide.ttf", 0), map(chr, [square, *codes]))
    for table in font["cmap"].tables:
        table.cmap[ord("◻")] = table.cmap[square]
    font.save(FONTS / "Lucide.ttf")


def cut_built_in(names):
    for face, source in (INTER | FRAUNCES).items():
        cut(source, LETTERS | names).save(FONTS / BUILT_IN[face])
    # The rest of the list of languages.
    names -= set(map(chr, TTFont(FONTS / BUILT_IN["regular"]).getBestCmap()))
    cut_piece("names", CHINESE, names, folder=FONTS, layout_features=[])
    # The loading page carries the game's name within itself.
    font = cut((FONTS / BUILT_IN["serif"], 0), "QBF", name_IDs=[])
    font.flavor = "woff"
    font.save("web/page/inline/title.woff")


def cut_language(tag, words):
    for old in PIECES.glob(f"{tag}.*"):
        old.unlink()
    # A message may be given a capital, and a name may use any letter of the alphabet.
    wanted = {c for c in words + words.upper() if c.isprintable() or c == "\u3000"} - LETTERS - set("ŸΜ")
    wanted |= CYRILLIC if wanted & CYRILLIC else set()
    wanted |= WIDE_PUNCTUATION & set(words) if tag in ("ja", "zh-Hans") else set()
    if wanted:
        cut_piece(tag, TYPEFACES.get(tag, INTER | LITERATA), wanted)


def cut_scripts():
    """`src/app/ui/fonts.rs` lists the same pieces, in the order in which they are tried."""
    marks = characters("300-36f")
    symbols = characters("2010-2027,2030-205e,2070-27bf") - set("◻")
    latin = LETTERS | marks | symbols | characters("180-2ff,1e00-1eff")
    accents = {"layout_features": ["kern", "mark", "mkmk"]}
    cut_piece("latin", INTER | FRAUNCES, latin, **accents)
    cut_piece("greek-cyrillic", INTER | LITERATA, marks | characters("370-52f,1f00-1fff"), **accents)

    large = {"desubroutinize": False, "layout_features": []}
    cut_piece("kana", JAPANESE, symbols | characters("3000-318f,31f0-31ff,ff00-ffef"), **large)
    hangul = encoded("euc_kr", 0xB0A1, 0xC8FE)
    hanzi = encoded("gb2312", 0xB0A1, 0xD7F9)
    kanji = encoded("euc_jp", 0xB0A1, 0xCFD3)
    cut_piece("hangul", KOREAN, hangul, **large)
    cut_piece("hanzi", CHINESE, hanzi, **large)
    cut_piece("kanji", JAPANESE, kanji, **large)
    cut_piece("rare-hangul", {"regular": KOREAN["regular"]}, characters("ac00-d7a3") - hangul, **large)
    han = standard_han() & characters("3400-9fff,f900-faff")
    cut_piece("rare-han", {"regular": CHINESE["regular"]}, han - hanzi - kanji, **large)


def main():
    logging.disable(logging.WARNING)
    PIECES.mkdir(exist_ok=True)
    files = sorted(Path("assets/words").glob("*.ftl"))
    languages = {file.stem: re.sub(r"(?m)^#.*", "", file.read_text()) for file in files}
    cut_icons()
    cut_built_in(set("".join(re.findall(r"(?m)^language-name *= *(.*)", "".join(languages.values())))))
    for tag, words in languages.items():
        cut_language(tag, words)
    if "all" in sys.argv[2:]:
        cut_scripts()


main()
