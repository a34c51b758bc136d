"""What an ingest and an analysis say that they did."""

from dataclasses import dataclass, field, fields

from newsloom.core.articles import Rejection
from newsloom.core.errors import InputError


@dataclass(slots=True)
class IngestSummary:
    """Every record read is stored, already there, replaced or rejected."""

    stored: int = 0
    already_there: int = 0
    replaced: int = 0
    undated: int = 0
    """Of the stored and replaced, those without a date, which dated analyses leave out."""
    rejections: list[Rejection] = field(default_factory=list)
    """Records, and whole inputs, that could not be read."""

    @property
    def rejected(self) -> int:
        return sum(rejection.position is not None for rejection in self.rejections)

    @property
    def read(self) -> int:
        return self.stored + self.already_there + self.replaced + self.rejected

    def __add__(self, other: "IngestSummary") -> "IngestSummary":
        return IngestSummary(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))

    def raise_if_unusable(self) -> None:
        """Fail where there were errors and not one record could be used."""
        if self.rejections and self.read == self.rejected:
            raise InputError(f"No article could be read. {self.rejections[0]}")


@dataclass(frozen=True, slots=True)
class AnalysisSummary:
    ran: tuple[str, ...]
    """The analyses that had something to catch up with."""

    @property
    def changed(self) -> bool:
        return bool(self.ran)
