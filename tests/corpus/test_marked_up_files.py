"""RTF, HTML and XML."""

import pytest

from benchmarks.files import web_table
from core.errors import UserError

FONTS = r"{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fswiss\fcharset0 Arial{\*\falt Helv};}"
FONTS += r"{\f1\fcharset2{\*\panose 0505}Symbol;}{\f2\fcharset204 Times;}}{\info{\author Zed}}"
FORM = r"{\field{\*\fldinst {\*\formfield{\fftype2\ffres1{\*\ffl a}{\*\ffl no}}}}{\fldrslt}}"
BOX = r"{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt Box}}{\shprslt{\*\do{\dptxbxtext Box}}}}"


@pytest.mark.parametrize(
    ("body", "shown", "notice"),
    [
        (r"3{\f1\'b4}4 {\f1 \'b3}5 \'e9{\f2\'e4}", "3×4 ≥5 éд", ""),
        (r"\u8805\'3f5 {\uc0\u215 }\u-10187?\u-9115? 10{\super 3}", "≥5 ×𝑥 10³", ""),
        (r"{\v No }{\deleted no }mass\line Cy\-st", "mass\nCyst", "hidden text"),
        (r"\strike No \strike0 mass", "mass", "struck-out"),
        (
            r"{\header Hospital\par}{\pict\bin3 }}}}Mass",
            "Mass",
            "page headers and footers; pictures",
        ),
        (r'{\field{\*\fldinst{HYPERLINK "http://a.example"}}{\fldrslt Mass}}', "Mass", ""),
        (FORM + " mass", "no mass", ""),
        (BOX + "Mass", "Box\nMass", ""),
        (
            r"A\par\trowd\cellx1\cellx2\intbl No mass\cell Cyst\cell\row\pard B",
            "A\nNo mass\nCyst\nB",
            "",
        ),
    ],
)
def test_rtf_reads_as_printed(read, body, shown, notice):
    loaded = read({"a.doc": FONTS + body + "}"})
    assert loaded.corpus.texts == [shown]
    assert notice in " ".join(loaded.notices)


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        (
            "<h1>CT</h1>\n<div>No\n  eff<b>usion</b></div><p>Mass<br>Cyst",
            "CT\nNo effusion\nMass\nCyst",
        ),
        ("<script>a()</script><p hidden>No</p><i style='display: none'>No </i>mass", "mass"),
        ("<style>.h{display:none}</style><span class=h>No </span><del>no </del>mass", "mass"),
        ("<pre>No mass\nCyst</pre><ul><li>a<li>b</ul>", "No mass\nCyst\n• a\n• b"),
        ("<select><option>a<option selected>no</select>mass", "no mass"),
        ("<input type=checkbox checked>Mass of 10<sup>3</sup>", "☒ Mass of 10³"),
        (
            "<table><tr><td>Effusion<td>No<tr><td>No mass<td>Cyst</table>",
            "Effusion\tNo\nNo mass\nCyst",
        ),
        (
            "Impression: Mass<table><tr><th>No<th>Findings<tr><td>1<td>A.<tr><td>2<td>B.</table>",
            "Impression: Mass\nNo\nFindings\n1\nA.\n2\nB.",
        ),
        ("<font>" * 400 + "Mass</body></html><p>Addendum", "Mass\nAddendum"),
    ],
    ids=lambda value: value[:12],
)
def test_html_reads_as_a_browser_shows_it(read, body, shown):
    page = f"<!DOCTYPE html><html><head><title>Viewer</title></head><body>{body}"
    assert read({"a.txt": page.encode("utf-16")}).corpus.texts == [shown]


def test_tables_saved_under_the_name_of_a_workbook(read):
    rows = "<tr><th>id<th>patient<th>report<tr><td>1<td rowspan=2>7<td>A<br>B<tr><td>2<td>C"
    cell = '<Cell {}><Data ss:Type="String">{}</Data></Cell>'.format
    lines = [cell("", "id") + cell("", "patient") + cell("", "report")]
    lines += [cell("", 1) + cell('ss:MergeDown="1"', 7) + cell("", "A&#10;B")]
    lines += [cell("", 2) + cell('ss:Index="3"', "C")]
    space = '"urn:schemas-microsoft-com:office:spreadsheet"'
    sheet = f'<?xml version="1.0"?><Workbook xmlns={space} xmlns:ss={space}><Worksheet ss:Name="A">'
    sheet += f"<Table><Row>{'</Row><Row>'.join(lines)}</Row></Table></Worksheet></Workbook>"
    archive = f"MIME-Version: 1.0\nContent-Type: text/html\n\n<table>{rows}</table>"
    for data in (f"<table><tr><td><table>{rows}</table></table>", sheet, archive):
        corpus = read({"a.xls": data}).corpus
        assert (corpus.texts, corpus.columns["patient"]) == (["A\nB", "C"], ["7", "7"])
    assert read({"a.html": web_table([["id", "text"], [1, "Mass."]])}).corpus.ids == ["1"]


@pytest.mark.parametrize(
    ("xml", "texts"),
    [
        ("<all><report>Mass.</report><report>Cyst.</report></all>", ["Mass.", "Cyst."]),
        ('<data><row id="1" text="Mass."/><row id="2" text="Cyst."/></data>', ["Mass.", "Cyst."]),
        (
            "<x><about>May</about><y><r><text>A b.</text></r><r><text>C d.</text></r></y></x>",
            ["A b.", "C d."],
        ),
        (
            "<report><id>1</id><text><line>No mass</line><line>Cyst</line></text></report>",
            ["No mass\nCyst"],
        ),
        ("<report><line>No mass</line><line>Cyst</line></report>", ["No mass\nCyst"]),
        ("<r><text>No <b>ma</b>ss<br/>Cyst</text></r>", ["No mass\nCyst"]),
        ("<r><text><![CDATA[<p>No mass</p><p>Cyst</p>]]></text></r>", ["No mass\nCyst"]),
        (
            '<e><note>From several hospitals.</note><Abstract><AbstractText Label="FINDINGS">Mass.'
            '</AbstractText><AbstractText Label="IMPRESSION">Cancer.</AbstractText></Abstract></e>',
            ["Mass.\n\nCancer."],
        ),
        (
            '<ClinicalDocument xmlns="urn:hl7-org:v3"><patient><name>Zelda</name></patient><body>'
            "<component><section><title>Findings</title><text>Mass.</text></section></component>"
            "<component><section><title>Impression</title><text>Cancer.</text></section>"
            "</component></body></ClinicalDocument>",
            ["Mass.\n\nCancer."],
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_xml_records(read, xml, texts):
    assert read({"a.xml": xml}).corpus.texts == texts


def test_reports_inside_patients_stay_apart(read):
    report = '<report id="{}"><text>{}</text></report>'.format
    xml = f'<all><patient mrn="7">{report(1, "Mass.")}{report(2, "Cyst.")}</patient>'
    corpus = read({"a.xml": f'{xml}<patient mrn="8">{report(3, "Clot.")}</patient></all>'}).corpus
    assert (corpus.ids, corpus.columns["patient.mrn"]) == (["1", "2", "3"], ["7", "7", "8"])


def test_xml_reads_no_other_file_and_does_not_swell(read, tmp_path):
    (tmp_path / "other.txt").write_text("other")
    outside = f'<!ENTITY e9 SYSTEM "{(tmp_path / "other.txt").as_uri()}">'
    swelling = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for entities in (outside, f'<!ENTITY e0 "aaaa">{swelling}'):
        with pytest.raises(UserError, match="The XML breaks"):
            read({"a.xml": f"<!DOCTYPE r [{entities}]><r><text>&e9;</text></r>"})


@pytest.mark.parametrize("result", ["", r"\u8805?"])
def test_a_symbol_field_in_rtf(read, result):
    field = r'{\field{\*\fldinst SYMBOL 179 \\f "Symbol" \\s 10}{\fldrslt' + result + "}}"
    assert read({"a.rtf": r"{\rtf1 Cyst " + field + "5 mm}"}).corpus.texts == ["Cyst ≥5 mm"]


@pytest.mark.parametrize(
    "namespace",
    [
        "http://schemas.microsoft.com/office/word/2003/wordml",
        "http://schemas.microsoft.com/office/2006/xmlPackage",
        "urn:oasis:names:tc:opendocument:xmlns:office:1.0",
    ],
)
def test_an_office_file_saved_as_xml_is_not_read_as_its_styles(read, namespace):
    xml = f'<a xmlns="{namespace}"><style name="Normal"/><style name="Title"/></a>'
    with pytest.raises(UserError, match="office file saved as XML"):
        read({"report.xml": xml.encode()})
