import textwrap

import pytest

from core.text.annotated import split_sentences


@pytest.mark.parametrize(
    "marked",
    [
        "Hello Dr. Lee, how are you? |It is 3.5 cm.",
        "1.No effusion. |2.5 cm nodule at L4-L5, r/o mass",
        "No effusion.|Small nodule.",
        "It is 3 cm. in size. |Hepatitis B. |E. coli grew.",
        "A 65 y.o. man, seen by Dr. J. Lee, with Rt. pain on image no. 5.",
        "No MR. |Aortic stenosis.",
        "IMPRESSION: |1. No effusion |2. Small nodule",
        "Impression: |(1) Cyst |(2) Stone",
        "No evidence of\npneumothorax.",
        "No effusion\n|Small pneumothorax",
        "Lungs: no effusion\n|Heart: enlarged.",
        "- no effusion\n|- small nodule",
        "no effusion\n\n|small nodule",
        "肺炎。|胸水",
    ],
)
def test_sentences_end_at_the_bars(marked):
    expected = [sentence.strip() for sentence in marked.split("|")]
    assert split_sentences(marked.replace("|", "")) == expected


@pytest.mark.parametrize("width", range(30, 80, 7))
@pytest.mark.parametrize("case", [str, str.upper])
def test_hard_wraps_end_no_sentence(width, case):
    text = case(
        "There is no sign in the kidneys or the pancreas to suggest von Hippel Lindau disease. "
        "The vessels at the hilum of each kidney show no abnormal flow on colour Doppler imaging."
    )
    assert len(split_sentences(textwrap.fill(text, width))) == 2
