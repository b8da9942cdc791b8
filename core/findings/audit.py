"""A user's own work on findings. It is their text: a workspace holds it, and a link never does."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from ..errors import UserError
from .definitions import Finding, built_in, known_as

_MOST_DEFINITIONS = 200

Answer = Literal["present", "uncertain", "absent"]


@dataclass(frozen=True)
class Judgement:
    """What the user read in one report. It corrects the rules, or agrees with them."""

    finding: str
    fingerprint: str
    """Of the report's text, because row numbers shift and ids need not be distinct."""
    id: str
    """Tells reports with the same text apart."""
    status: Answer


@dataclass(frozen=True)
class Reference:
    """The column that says which reports truly have a finding."""

    finding: str
    column: str
    yes: tuple[str, ...]
    """The values, or the codes within a value, that mean that a report has it."""


@dataclass(frozen=True)
class Audit:
    definitions: tuple[Finding, ...] = ()
    """The user's own findings, and their versions of built-in ones."""
    chosen: tuple[str, ...] | None = None
    """The findings being counted. None stands for the commonest in the documents."""
    judgements: tuple[Judgement, ...] = ()
    references: tuple[Reference, ...] = ()

    def __post_init__(self) -> None:
        if len(self.definitions) > _MOST_DEFINITIONS:
            raise UserError(f"You can define up to {_MOST_DEFINITIONS} findings. Delete one first.")

    @property
    def findings(self) -> dict[str, Finding]:
        return built_in() | {finding.name: finding for finding in self.definitions}

    @property
    def worked_on(self) -> list[str]:
        checked = [each.finding for part in (self.judgements, self.references) for each in part]
        return [*(finding.name for finding in self.definitions), *checked]

    def choosing(self, names: Iterable[str]) -> "Audit":
        """A name that no finding has becomes a new one, with that name as its wording."""
        audit, chosen = self, []
        for name in filter(None, (" ".join(typed.split()) for typed in names)):
            findings = audit.findings
            finding = findings.get(name) or known_as(name, findings.values())
            if finding is None:
                audit = audit.defining(finding := Finding(name, (name,)))
            chosen.append(finding.name)
        return replace(audit, chosen=tuple(dict.fromkeys(chosen)))

    def defining(self, finding: Finding) -> "Audit":
        others = tuple(other for other in self.definitions if other.name != finding.name)
        is_built_in = built_in().get(finding.name) == finding
        return replace(self, definitions=others if is_built_in else (*others, finding))

    def without(self, name: str) -> "Audit":
        """A built-in finding goes back to its own definition. Judgements stay."""
        return replace(self, definitions=tuple(f for f in self.definitions if f.name != name))

    def referring(self, name: str, reference: Reference | None) -> "Audit":
        others = tuple(other for other in self.references if other.finding != name)
        return replace(self, references=(*others, reference) if reference else others)

    def reference(self, name: str) -> Reference | None:
        return next((each for each in self.references if each.finding == name), None)
