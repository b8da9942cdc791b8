"""A finding is a name with the ways to say it. built_in.toml holds those that come ready-made."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from ..choices import accept_names, choose
from ..errors import UserError
from ..messages import quoted
from .wordings import LONGEST, Wording, number_forms, read_wording, readings, spelled_alike

_MOST_LINES = 100


@dataclass(frozen=True)
class Finding:
    """wordings.py explains how each line of these lists is read."""

    name: str
    wordings: tuple[str, ...] = ()
    required: tuple[str, ...] = ()
    """One of these must be in the same sentence as a mention."""
    exceptions: tuple[str, ...] = ()
    """A mention that overlaps or touches one of these is none."""
    signs: tuple[str, ...] = ()
    """Wordings that only suggest the finding, and so make it uncertain at most."""
    general: tuple[str, ...] = ()
    """Wordings that count only where the sentence is about `site`."""
    site: str | None = None
    rivals: tuple[str, ...] = ()
    """The only other sites that could have the general words. Empty stands for all."""
    region: str = "your own"

    def __post_init__(self) -> None:
        accept_names(self)
        if not self.name.strip() or len(self.name) > LONGEST:
            raise UserError(f"Give the finding a name of up to {LONGEST} characters.")
        if not self.wordings and not self.general:
            raise UserError(f"Give {quoted(self.name)} at least one way to say it.")
        if self.general and not self.site:
            raise UserError("Choose the part of the body where the general words count.")
        for site in filter(None, (self.site, *self.rivals)):
            choose("site", site, sites())
        if len(self.lines) > _MOST_LINES:
            raise UserError(f"A finding can have up to {_MOST_LINES} lines. Join some with |.")
        for line in self.lines:
            read_wording(line)

    @property
    def lines(self) -> tuple[str, ...]:
        return (*self.wordings, *self.required, *self.exceptions, *self.signs, *self.general)

    def at_site(self, site: str | None) -> "Finding":
        """With no site, its general words count anywhere."""
        if site is None:
            wordings = (*self.wordings, *self.general)
            return replace(self, site=None, rivals=(), wordings=wordings, general=())
        return replace(self, site=site, rivals=())


@cache
def built_in() -> dict[str, Finding]:
    return {
        name: Finding(name, region=region, **fields)
        for region, findings in _data("built_in.toml").items()
        for name, fields in findings.items()
    }


@cache
def sites() -> dict[str, list[str]]:
    """Each part of the body, with the wordings that name it."""
    return _data("sites.toml")


def readings_of(typed: str) -> list[Wording]:
    """Those of the built-in wordings are kept. A user's are their text, and are read afresh."""
    return (_kept_readings if typed in _built_in_lines() else readings)(typed)


_kept_readings = cache(readings)


@cache
def _built_in_lines() -> frozenset[str]:
    return frozenset().union(*sites().values(), *(each.lines for each in built_in().values()))


def known_as(name: str, findings: Iterable[Finding]) -> Finding | None:
    """The finding of that name, whether it is typed as Pulmonary_Oedema or pulmonary edema."""
    key = _key(name)
    return next((finding for finding in findings if _key(finding.name) == key), None)


def as_finding(wanted: Finding | str) -> Finding:
    """A name is a built-in finding, or else a word or phrase to look for."""
    if isinstance(wanted, Finding):
        return wanted
    if not isinstance(wanted, str):
        raise UserError(f"A finding is a name or a Finding, not a {type(wanted).__name__}.")
    ready = built_in().get(wanted) or _built_in_of_either_number(wanted)
    return ready or Finding(wanted, (wanted,))


def _built_in_of_either_number(name: str) -> Finding | None:
    """Lung nodules is lung nodule, and gallstone is gallstones."""
    key = _key(name)
    keys = [[*key[:-1], form] for last in key[-1:] for form in number_forms(last)]
    return next((finding for finding in built_in().values() if _key(finding.name) in keys), None)


def _key(name: str) -> list[str]:
    return spelled_alike(name.replace("_", " ").replace("-", " ").split())


def _data(file: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(file).read_text("utf-8"))
