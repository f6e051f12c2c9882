"""`Tab.speaks_to_people` itself, on pages made by hand."""

import pytest

from checks.desk import wording

FAULTS = [
    ("en", "<p>It goes to left_of_dealer.</p>", "identifier"),
    ("en", "<p>Give the `bid`.</p>", "identifier"),
    ("en", "<p>Give the <code>bid</code>.</p>", "identifier"),
    ("en", "<p>Look at /bids/2.</p>", "JSON pointer"),
    ("en", "<p>{name} leads.</p>", "template brace"),
    ("en", "<p>Bid undefined</p>", "value of a script"),
    ("en", "<p>Dealer: null</p>", "value of a script"),
    ("en", "<p>NaN points</p>", "value of a script"),
    ("en", "<p>[object Object]</p>", "value of a script"),
    ("en", "<p>Play 7D.</p>", "card code"),
    ("en", "<p>Play TD.</p>", "card code"),
    ("en", "<button>X1</button>", "card code"),
    ("en", "<p>Seat <!-- between two text nodes -->2 leads.</p>", "numbered player"),
    ("en", "<p>It counts for side 0.</p>", "numbered player"),
    ("de", "<p>Platz 2 spielt aus.</p>", "numbered player"),
    ("en", "<p>Say so with --figures.</p>", "flag"),
    ("de", "<p>Bitte Result ergänzen.</p>", "English"),
    ("de-CH", "<p>Please</p>", "English"),
]
PLACES = [
    "<select><option>Left<option>all_pass</select>",
    "<select><optgroup label=all_pass><option>Left</optgroup></select>",
    "<details><summary>More</summary><p>all_pass</p></details>",
    "<svg><title>all_pass</title></svg>",
    "<title>all_pass</title>",
    "<button aria-label=all_pass></button>",
    "<button aria-description=all_pass></button>",
    "<p title=all_pass></p>",
    "<textarea placeholder=all_pass></textarea>",
    "<img alt=all_pass>",
]
EXEMPT = """
    <p translate="no" title="my_list.csv"><b>the_aces</b> <code>{"card": "7D"}</code></p>
    <button lang="en">Read this in English</button>
    <p hidden>all_pass</p>
    <select><option value="all_pass">Ramsch</select>
"""
CLEAN = {
    "en": "Null Ouvert, a null game. See D7, K9, AC12 and column AD. North/South won 3/4 - or -46.",
    "de": "Nord spielt Grand Hand, also Null in Zelle D7. Name, Team, Blind Nil, Oh Hell, Hearts.",
}


def show(tab, language, body):
    tab.page.set_content(f'<!doctype html><html lang="{language}"><body>{body}')


def test_each_kind_of_fault_is_found(tab):
    for language, body, kind in FAULTS:
        show(tab, language, body)
        assert [found for found, *_ in wording.faults(tab.page)] == [kind], body


@pytest.mark.firefox
def test_a_fault_fails_wherever_a_person_meets_it(tab):
    for body in PLACES:
        show(tab, "en", body)
        with pytest.raises(AssertionError, match="all_pass"):
            tab.speaks_to_people()


@pytest.mark.parametrize("language", CLEAN)
def test_a_clean_page_passes(tab, language):
    show(tab, language, f"<p>{CLEAN[language]}</p>{EXEMPT}")
    tab.speaks_to_people()
