import pytest

from desktop.wording.typed_names import matches

NAMES = ["Řím", "Riga", "Łódź", "Bern", "Bernburg", "Ústí nad Labem", "Saint-Étienne", "\u2068København\u2069", "Lyon"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("rim", ["Řím"]),
        ("ŘÍ", ["Řím", "Riga"]),
        ("R\u030ci\u0301m", ["Řím"]),
        ("lodz", ["Łódź"]),
        ("bern", ["Bern"]),
        ("bernb", ["Bernburg"]),
        ("  usti  nad", ["Ústí nad Labem"]),
        ("l", ["Łódź", "Lyon"]),
        ("lab", ["Ústí nad Labem"]),
        ("saint et", ["Saint-Étienne"]),
        ("kob", [NAMES[7]]),
        ("yon", []),
        (" .", []),
    ],
)
def test_a_few_letters_find_a_name_with_or_without_accents(typed, meant):
    assert [NAMES[index] for index in matches(typed, NAMES)] == meant
