import base64
import re

import pydicom
import pytest

from benchmarks.files import dicom, hl7, pdf, rtf, sr_item
from core.errors import UserError


def result(value, kind="TX", name="REP", status="F"):
    return f"OBX|1|{kind}|{name}||{value}|mm|||||{status}"


@pytest.mark.parametrize(
    ("segments", "text"),
    [
        ([result(r"No mass~Cyst\.br\3\T\4 \H\cm\N\ 5^2")], "No mass\nCyst\n3&4 cm 5^2"),
        (
            [result("No mass"), result(""), result("Cyst"), "NTE|1||Called."],
            "No mass\n\nCyst\nCalled.",
        ),
        ([result("No mass\nCyst")], "No mass\nCyst"),
        (
            [result("Mass.", name="1&GDT"), result("Cancer.", name="1&IMP")],
            "Findings: Mass.\nImpression: Cancer.",
        ),
        ([result("IMPRESSION: Mass.", name="19005-8^Impression")], "IMPRESSION: Mass."),
        (
            [result("No", "ST", "1^Effusion"), result("<^5", "SN", "2^Nodule")],
            "Effusion: No\nNodule: <5 mm",
        ),
        (
            [result("Mass.", status="D"), result("Zed", name="1^Patient name"), result("Cyst.")],
            "Cyst.",
        ),
        (
            [result(rtf("No mass\nCyst").replace("\n", " ").replace("\\", "\\E\\"), "FT")],
            "No mass\nCyst",
        ),
        ([result(f"^AP^PDF^Base64^{base64.b64encode(pdf('Mass.')).decode()}", "ED")], "Mass."),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_hl7_result(read, segments, text):
    corpus = read({"message.txt": "\x0b" + hl7("A1", *segments) + "\x1c\r"}).corpus
    assert (corpus.ids, corpus.texts, corpus.columns) == (["A1"], [text], {"exam": ["XR CHEST"]})


def test_each_order_of_each_message_is_a_report(read):
    first = hl7("A1", result("Mass."), "ORC|RE||A2", "OBR|2||A2|CT", result("Cyst."))
    batch = f"FHS|^~\\&|RIS\n{first}\n{hl7('A3', result('Clot.'))}BTS|2\nFTS|1"
    corpus = read({"a.hl7": batch}).corpus
    assert (corpus.ids, corpus.texts) == (["A1", "A2", "A3"], ["Mass.", "Cyst.", "Clot."])


def test_the_patient_never_becomes_terms(read):
    text = "QUIMBY, ZELDA R MRN 5550123 born 01/02/1960. Zelda Quimby, or Mrs. Quimby, has a mass."
    message = hl7("A1", result(text))
    assert read({"a.hl7": message}).corpus.texts == [
        "___ MRN ___ born ___. ___, or ___, has a mass."
    ]
    report = dicom("A1", sr_item("TEXT", "Text", TextValue="Zelda Quimby, 5550123"))
    assert read({"a.dcm": report}).corpus.texts == ["___, ___"]
    small = hl7("A1", result("Small effusion.")).replace("Quimby", "Small")
    assert read({"a.hl7": small}).corpus.texts == ["Small effusion."]


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        (
            "Okafor^Chidi",
            "OKAFOR was told. Chidi's mass. Per okafor.",
            "___ was told. ___ mass. Per ___.",
        ),
        (
            "MUNOZ-OBRIEN^ANA",
            "Muñoz and O'Brien. ANA is positive.",
            "___ and ___. ANA is positive.",
        ),
        (
            "Smith^John",
            "Smith has a Smith fracture. I spoke to John.",
            "___ has a Smith fracture. I spoke to ___.",
        ),
        (
            "Small^Al",
            "Small was told. Discussed with Small today.",
            "___ was told. Discussed with ___ today.",
        ),
        ("Colon^Eva", "COLON DENIES PAIN. Ms.Colon left.", "___ DENIES PAIN. Ms.___ left."),
        ("Small^Al", "SMALL EFFUSION, due to Small vessel change. CT may miss small stones.", None),
        ("Colon^Eva", "COLON: Normal. Colon is distended. Spread to Colon.", None),
        ("Lung^Li", "Lung has a mass. Right Lung. LI-RADS 3.", None),
        ("Smith^Mary", "SMITH, M. Smith returns. Son of Mary.", "___, M. ___ returns. Son of ___."),
        ("Lee^Rod", "Lee fell on ice. Rod felt pain.", "___ fell on ice. ___ felt pain."),
        ("Doe^Jo", "MRN5550123, Jan 2, 1960, 02-JAN-1960, 1/2/60", "MRN___, ___, ___, ___"),
        ("Rod^May", "Rod fixation. May be loose since May 2020.", None),
        ("Small^Li", "Effusion: Small. THE CYST IS SMALL. Li-Fraumeni.", None),
        ("Long^Do", "Long segment stenosis. Do not bear weight.", None),
        ("Foley^No", "Foley catheter. No mass, with No effusion.", None),
    ],
)
def test_a_bare_name_goes_and_the_same_word_stays(read, name, text, left):
    message = hl7("A1", result(text)).replace("Quimby^Zelda^R", name)
    assert read({"a.hl7": message}).corpus.texts == [left or text]


def test_no_compiled_pattern_keeps_the_patients_name(read):
    read({"a.hl7": hl7("A1", result("Zelda Quimby has a mass."))})
    assert "Quimby" not in str(list(re._cache))


def test_a_structured_report(read):
    size, unit = pydicom.Dataset(), pydicom.Dataset()
    unit.CodeValue, size.NumericValue, size.MeasurementUnitsCodeSequence = "cm", "3", [unit]
    sentence = [
        sr_item("TEXT", "Finding", TextValue="A mass of"),
        sr_item("NUM", "Diameter", MeasuredValueSequence=[size]),
        sr_item("TEXT", "Finding", TextValue="was seen."),
    ]
    data = dicom(
        "A1",
        sr_item("TEXT", "Observer", TextValue="Dr Zed", RelationshipType="HAS OBS CONTEXT"),
        sr_item("CONTAINER", "Findings", *sentence, ContinuityOfContent="CONTINUOUS"),
        sr_item("TEXT", "Impression", TextValue="Cancer."),
        StudyDescription="CT CHEST",
    )
    corpus = read({"IM0001": data}).corpus
    assert corpus.texts == ["Findings:\nA mass of 3 cm was seen.\nImpression: Cancer."]
    assert (corpus.ids, corpus.columns) == (["A1"], {"exam": ["CT CHEST"]})
    with pytest.raises(UserError, match="cut short"):
        read({"a.dcm": data[:-4]})


def test_dicom_without_a_structured_report(read):
    assert read({"a.dcm": dicom("A1", EncapsulatedDocument=pdf("Mass."))}).corpus.texts == ["Mass."]
    with pytest.raises(UserError, match="holds no report"):
        read({"a.dcm": dicom("A1")})


@pytest.mark.parametrize(
    ("path", "accession", "held", "patient"),
    [
        ("hl7/MDM-T02-03.hl7", "986", "opening communication\nColumnist draft", "Clark"),
        ("hl7/ORU-R01-01.hl7", "986", "O157:H7 & other STECs", "Finn"),
        ("dicom/sr_document.dcm", "Doc1", "Finding Site: Cervico-thoracic spine", "Compressed"),
    ],
)
def test_files_that_other_programs_wrote(read, shared_data, path, accession, held, patient):
    corpus = read({"a": (shared_data / "formats" / path).read_bytes()}).corpus
    assert corpus.ids == [accession]
    assert held in corpus.texts[0]
    assert patient not in str((corpus.texts, corpus.columns))
