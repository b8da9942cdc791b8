"""Parsing XML that anyone may have written."""

from lxml import etree

from ...errors import UserError
from ...limits import Limits

Element = etree._Element
_TAG_BYTES = 12
"""The least that a tag counts towards the size limit. As a node it takes ten times that."""


def check_tags(data: bytes, limits: Limits) -> None:
    limits.check_size(_TAG_BYTES * data.count(b"<"))


def parse_xml(data: bytes, limits: Limits, encoding: str | None = None) -> Element:
    """With lxml's defaults: no network, no other file, and no entity that grows without bound."""
    check_tags(data, limits)
    parser = etree.XMLParser(encoding=encoding, remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise UserError(
            f"The XML breaks at line {error.lineno:,}. Mend it there, or export the file again."
        ) from None


def local(name: object) -> str:
    """A tag or attribute name without its namespace."""
    return str(name).rpartition("}")[2]
