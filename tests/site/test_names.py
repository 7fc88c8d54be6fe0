"""Which new names are refused. The look-alikes are from Unicode's confusables.txt."""

import pytest

from fifteentwo.lookalikes import skeleton
from fifteentwo.refusals import Refusal
from fifteentwo.site.accounts.names import clean_name, is_reserved

WELCOME = [
    *("Zoë O'Brien-Smith", "Nguyễn Thị Lan", "İlknur", "Ólafur 29", "Nan ❤️", "👨‍👩‍👧 Lees"),
    *("Сергей", "Ελένη", "Արամ", "ნინო", "דְּבוֹרָה", "فاطمة", "علی\u200cرضا", "प्रिया", "ශ්\u200dරී"),
    *("สมชาย", "សុភា", "李明", "山田タローです", "김민준", "阿凡提·买买提", "ᏣᎳᎩ", "አበበ"),
    *("Lee李", "Olga Ольга", "Anna-Мария", "CPU slayer", "Master", "Youssef", "Guest 2"),
]


@pytest.mark.parametrize("name", WELCOME)
def test_a_name_in_any_script_is_welcome(name):
    assert clean_name(name)
    assert not is_reserved(name)


def test_names_that_look_different_are_kept_apart():
    names = [*WELCOME, "Ian", "Lan", "Rene", "René", "Ann", "Anne"]
    assert len({skeleton(name) for name in names}) == len(names)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("\u0421PU", "name_mixes_scripts"),
        ("Nan \u0410nn", "name_mixes_scripts"),
        ("B\u03bfb", "name_mixes_scripts"),
        ("Ann\u17b4", "name_invisible"),
        ("\u17b5", "name_invisible"),
        ("Ann\U000e0080", "name_invisible"),
    ],
)
def test_a_disguised_name_is_refused(name, code):
    with pytest.raises(Refusal, match=code):
        clean_name(name)


@pytest.mark.parametrize(
    "name",
    ["CPU (Master)", "cpu: hard", "C.P.U.", "Easy CPU", "The CPU", "CPU · Medium", "ＣＰＵ", "Y0U"],
)
def test_a_name_that_passes_for_the_sites_own_is_reserved(name):
    assert is_reserved(name)


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("POP", "\u0420\u041e\u0420"),
        ("Ian", "lan"),
        ("BOB", "B0B"),
        ("Ann", "𝖠𝗇𝗇"),
        ("Nan ❤", "Nan ❤\ufe0f"),
        ("Zoë", "Zo\u0451"),
        ("Sam", "Sarn"),
    ],
)
def test_look_alikes_have_one_skeleton(name, twin):
    assert skeleton(name) == skeleton(twin)
