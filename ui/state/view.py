"""View state: what is selected. It outlasts a change of page and a reload, and is never saved.

ORDER = Choice("order", Order.FREQUENCY)
desk.view[ORDER] = Order.WEIGHT
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


@dataclass(frozen=True)
class Choice(Generic[Value]):
    """One thing that can be selected. It holds a small value, and never a result."""

    name: str
    default: Value = field(compare=False)
    about_documents: bool = field(default=False, kw_only=True, compare=False)
    """It means nothing among other documents, and goes back to its default when they change."""
    linked: bool = field(default=False, kw_only=True, compare=False)
    """A link carries it. Only for options that are the app's own words, such as a page's views."""


@dataclass
class ViewState:
    _values: dict[Choice[Any], Any] = field(default_factory=dict)
    _subjects: dict[Choice[Any], Hashable] = field(default_factory=dict)

    def __getitem__(self, choice: Choice[Value]) -> Value:
        value: Value = self._values.get(choice, choice.default)
        return value

    def __setitem__(self, choice: Choice[Value], value: Value) -> None:
        self._values[choice] = value

    def __contains__(self, choice: Choice[Any]) -> bool:
        """Whether the visitor has chosen."""
        return choice in self._values

    def reset(self, choice: Choice[Any]) -> None:
        self._values.pop(choice, None)

    def tie(self, choice: Choice[Any], subject: Hashable) -> None:
        """Resets the choice when `subject` changes, as a page number does with its query."""
        if self._subjects.get(choice, subject) != subject:
            self.reset(choice)
        self._subjects[choice] = subject

    def documents_changed(self) -> None:
        for choice in [choice for choice in self._values if choice.about_documents]:
            self.reset(choice)

    def copy(self) -> "ViewState":
        return ViewState(dict(self._values), dict(self._subjects))
