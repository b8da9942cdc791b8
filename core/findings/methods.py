"""The methods paragraph of an audit: what was done to these reports, and nothing that was not."""

from collections.abc import Iterator, Sequence

from .. import __version__
from ..messages import counted, listed, quoted
from .definitions import built_in
from .survey import Survey

_RULES = (
    "Mentions were found by the wordings under Definitions, whatever their capitals, plural or "
    "British or American spelling. Rules for English then took each as present, uncertain or "
    "absent by the cues in its sentence, and set aside those about a relative, or in an "
    "indication, technique or comparison that was not a chosen section. A report has the highest "
    "status among its mentions. Prevalence is the share of reports, not of patients, in which a "
    "finding is present, with Wilson's 95% interval; uncertain reports are counted apart and stay "
    "in the denominator."
)


def methods(survey: Survey, account: Sequence[str] = ()) -> str:
    """`account` tells how the reports were read, and which rows were skipped."""
    parts = [*account, survey.finder.scope, *_definitions(survey), _RULES]
    for name in survey.names:
        parts += _checks(survey, name)
    if unchecked := [name for name in survey.names if not any(_checks(survey, name))]:
        parts.append(f"Nothing was corrected or checked for {_names(unchecked)}.")
    return " ".join(parts)


def origin(survey: Survey, name: str) -> str:
    if name not in built_in():
        return "written by the user"
    same = survey.tallies[name].finding == built_in()[name]
    return "built in (model-written)" if same else "built in, then changed by the user"


def _definitions(survey: Survey) -> Iterator[str]:
    yield f"Text Lightbox {__version__} looked for {counted(len(survey.names), 'finding')}."
    origins = {name: origin(survey, name) for name in survey.names}
    for kind in dict.fromkeys(origins.values()):
        yield f"Definitions {kind}: {_names([n for n in origins if origins[n] == kind])}."


def _checks(survey: Survey, name: str) -> Iterator[str]:
    tally, title = survey.tallies[name], f"For {quoted(name)},"
    if tally.judged:
        yield (
            f"{title} the user read {counted(len(tally.judged), 'report')} and corrected "
            f"{len(tally.corrected):,}; the counts include the corrections."
        )
        if (review := survey.review(name)).reviewed:
            yield (
                f"Of those read, {review.called.read.total:,} were a random sample of the "
                f"{review.called.size:,} that the rules call present, and "
                f"{review.others.read.total:,} of the {review.others.size:,} others. Before "
                "correction, the rules' positive predictive value was "
                f"{review.predictive_value.estimate or 'undefined'}, and their sensitivity, "
                f"weighted for the sampling, {review.sensitivity or 'undefined'}."
            )
    if unplaced := survey.register.unplaced(survey.audit, name):
        yield (
            f"{title} {counted(unplaced, 'earlier reading')} went unused, "
            "as the report had been removed or changed."
        )
    if (found := survey.agreement(name)) and (reference := survey.audit.reference(name)):
        yield (
            f"{title} the rules before correction were compared with the column "
            f"{quoted(reference.column)} ({_names(reference.yes)} meaning present; "
            f"{found.blank:,} blank and left out): sensitivity {found.sensitivity.describe()}, "
            f"positive predictive value {found.predictive_value.describe()}."
        )


def _names(names: Sequence[str]) -> str:
    return listed([quoted(name) for name in names], most=len(names))
