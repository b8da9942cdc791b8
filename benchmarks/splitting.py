"""How many pastes of five reports split exactly, in the layouts that hospitals use."""

import random
import re
import textwrap
from collections.abc import Callable
from functools import partial

from core import load_sample
from core.corpus.paste import divide
from core.limits import current_limits
from core.text.annotated import split_sentences
from core.text.sections.heading_names import PREAMBLE_WORD
from core.text.sections.headings import find_headings

from .corpora import DATA, column
from .timing import best, header, row

Report = dict[str, str]
"""A title, and the text under each heading."""
Layout = Callable[[Report, random.Random], str]

ENDINGS = [
    "",
    "\n- Liver metastasis\n- Ascites",
    "\n\nBI-RADS 4",
    "\n\nRECOMMENDATION: CT in six months.",
    "\n\nThese results were discussed with the ward at 14:05.",
    "\n\n________\nElectronically signed by Dr A\n2024-01-05 10:12",
    "\n\nADDENDUM: On review, the old films show the same.\n\nIMPRESSION: Unchanged.",
]

REMARKS = [
    "Discussed with Dr X at 14:05.",
    "Critical result phoned to the emergency department at 02:10, with read-back.",
    "Findings relayed to the nurse in charge",
    "Please correlate clinically.",
    "MRI would help if the pain persists.",
    "A letter has been sent to the patient.",
    "Thank you for referring this patient.",
    "I agree with the resident's report.",
    "Dictated with speech recognition software.",
    "BI-RADS 2: Benign",
    "Total DLP: 540 mGy.cm",
    "Note: the old films were not available.",
    "RECOMMENDATION: Ultrasound in six months.",
    "A. Reader, MD\nDepartment of Radiology",
    "Dr B Reader\nConsultant Radiologist\nGMC 0000000",
    "Signed by: C. Reader\nDate: 2/3/2020",
    "*** END OF REPORT ***",
]
TITLES = [
    "{}",
    "{}",
    "{} WITH CONTRAST.",
    "EXAM: {}",
    "Procedure: {}",
    "Study: {}\nDate: 5/6/2019",
    "**{}**",
    "{} 03/04/2021 10:12",
    "Patient: Test Person\nMRN: 000123\n\n{}",
    "St Elsewhere Hospital\n{}",
]


def chest_reports() -> list[Report]:
    names = {"image": "", **{n: n for n in ("indication", "comparison", "findings", "impression")}}
    columns = [map(str.strip, column("chest/reports.csv", name)) for name in names]
    reports = [
        dict(zip(names.values(), cells, strict=True)) for cells in zip(*columns, strict=True)
    ]
    return [report for report in reports if report["findings"] or report["impression"]]


def built_in_reports() -> list[Report]:
    sample = load_sample("reports")
    rows = zip(sample.texts, sample.columns["modality"], sample.columns["region"], strict=True)
    return [
        {"": f"{modality} {region}".upper(), **dict(re.findall(r"(?m)^([^:\n]+): (.+)", text))}
        for text, modality, region in rows
    ]


def _sections(report: Report, form: str = "{}: {}", gap: str = "\n") -> str:
    return gap.join(
        form.format(name.upper(), text) for name, text in report.items() if name and text
    )


def _with_inner_blanks(report: Report, chance: random.Random) -> str:
    """Each sentence is a paragraph, and the last section is a numbered list."""
    parts = {name: list(split_sentences(text)) for name, text in report.items()}
    last = list(parts)[-1]
    parts[last] = [f"{number}. {text}" for number, text in enumerate(parts[last], 1)]
    return _sections({n: "\n\n".join(texts) for n, texts in parts.items()}, "{}:\n\n{}", "\n\n")


def _bare(report: Report, chance: random.Random) -> str:
    return "\n".join(filter(None, list(report.values())[-2:]))


def _wrapped(report: Report, chance: random.Random) -> str:
    lines = _sections(report, gap="\n\n").split("\n")
    return "\n".join(textwrap.fill(line, 70, break_on_hyphens=False) or " " for line in lines)


def _with_letterhead(report: Report, chance: random.Random) -> str:
    top = f"General Hospital\nAccession: {chance.randrange(10**6)}\n{'=' * 30}\n"
    return top + _sections(report, gap="\n\n") + ENDINGS[5]


def _impression_first(report: Report, chance: random.Random) -> str:
    first = {
        name: report[name] for name in report if name.lower().startswith(("imp", "conc", "op"))
    }
    return _sections(first | report, gap="\n\n")


def _unlike(report: Report, chance: random.Random) -> str:
    """Any title, spacing and closing remark. A title or an opening heading marks each start."""
    (_, exam), *sections = ((name, text) for name, text in report.items() if text or not name)
    opening = [one for one in sections if re.search(PREAMBLE_WORD, one[0])]
    results = [one for one in sections if one not in opening] or opening
    opening = [one for one in opening if chance.random() < 0.7]
    gap, form = chance.choice(["\n", "\n\n", "\n\n"]), chance.choice(["{}: {}", "{}:\n{}"])
    case = chance.choice([str.upper, str.capitalize])
    sentences = list(split_sentences(results[0][1]))
    body = gap.join(filter(None, (" ".join(sentences[:3]), " ".join(sentences[3:]))))
    parts = [form.format(case(name), text) for name, text in opening]
    parts.append(form.format(case("findings"), body) if chance.random() < 0.7 else body)
    if results[1:] and chance.random() < 0.7:
        parts.append(form.format(case("impression"), results[-1][1]))
    if not opening or chance.random() < 0.6:
        title = chance.choice(TITLES).format(chance.choice([exam, exam.upper()]))
        parts[0] = title + chance.choice(["\n", gap]) + parts[0]
    if chance.random() < 0.4:
        parts[-1] += chance.choice([gap, "\n\n"]) + chance.choice(REMARKS)
    return gap.join(parts)


LAYOUTS: dict[str, Layout] = {
    "A section a line": lambda report, _: _sections(report),
    "Findings and impression only": lambda report, _: _sections(dict([*report.items()][-2:])),
    "Blank lines between sections": lambda report, _: _sections(report, "{}:\n{}", "\n\n"),
    "Blank lines inside sections": _with_inner_blanks,
    "Wrapped at 70 characters": _wrapped,
    "A title above": lambda report, _: f"{report['']}\n{_sections(report)}",
    "A title apart": lambda report, _: report[""] + "\n\n" + _sections(report, gap="\n\n"),
    "Bullets, categories, signatures, addenda": lambda report, chance: (
        f"{report['']}\n\n" * chance.randrange(2)
        + _sections(report, gap="\n\n")
        + chance.choice(ENDINGS)
    ),
    "A letterhead and rules": _with_letterhead,
    "Impression first": _impression_first,
    "No headings": _bare,
}
_HEADED = list(LAYOUTS.values())[:-2]
LAYOUTS["Each report in another layout"] = lambda report, chance: chance.choice(_HEADED)(
    report, chance
)
LAYOUTS["Unlike reports"] = _unlike


def pastes(reports: list[Report], layout: Layout, count: int, seed: int = 1) -> list[list[str]]:
    chance = random.Random(seed)
    return [
        [layout(one, chance).strip() for one in chance.sample(reports, 5)] for _ in range(count)
    ]


def splits_exactly(paste: list[str]) -> bool:
    return divide("\n\n".join(paste), None, current_limits()).texts == paste


def main() -> None:
    sources = {"Built-in": built_in_reports()} | (
        {"Chest": chest_reports()} if DATA.is_dir() else {}
    )
    header("Exact, of 200 pastes", *sources)
    for name, layout in LAYOUTS.items():
        row(name, *(sum(map(splits_exactly, pastes(s, layout, 200, 2))) for s in sources.values()))
    header("Seconds", "2,000 reports", "20,000", "Ratio")
    texts = [_sections(report, gap="\n\n") for report in sources["Built-in"][:1000]]
    works = {
        "Split a paste": lambda many: divide("\n\n".join(many), None, current_limits()),
        "Find headings": lambda many: [list(find_headings(text)) for text in many],
    }
    for name, work in works.items():
        few, many = (best(partial(work, texts * times)) for times in (2, 20))
        row(name, few, many, many / few)
