import pytest

import core


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("Resolution of pneumothorax with new consolidation.", ["pneumothorax"]),
        ("Resolution of pneumothorax and development of effusion.", ["pneumothorax"]),
        ("No recurrence in this patient with breast cancer.", ["recurrence"]),
        ("No pneumothorax - large effusion.", ["pneumothorax"]),
        ("No pneumothorax, right effusion.", ["pneumothorax"]),
        ("No left and right fractures.", ["fracture", "left", "right"]),
        ("No mass, new nodule or effusion.", ["effusion", "mass", "new", "nodule"]),
        ("No moderate-severe ground-glass.", ["glass", "ground", "moderate", "severe"]),
        ("Hydronephrosis: Negative.", ["hydronephrosis"]),
        ("Lungs: Negative.", []),
    ],
)
def test_a_scope_ends_where_the_sentence_turns_to_another_finding(text, negated):
    terms = core.analyze([text], negation=True).terms
    assert [term.removeprefix("no_") for term in terms if term.startswith("no_")] == negated
