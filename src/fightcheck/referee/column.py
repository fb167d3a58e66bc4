"""Compares a score column with the rolls that it copies."""

from fightcheck.log.record import Record, WrittenRoll
from fightcheck.messages import Message
from fightcheck.referee import wording
from fightcheck.referee.faults import Fault
from fightcheck.referee.play import Play


class Column:
    def __init__(self, record: Record) -> None:
        self._cells: dict[int, dict[tuple[str, str], WrittenRoll]] = {}
        only_kind = next(iter(record.system.rolls))
        for cell in record.column:
            self._cells.setdefault(cell.round or 0, {})[cell.fighter, cell.kind or only_kind] = cell

    def cells(self, number: int) -> dict[tuple[str, str], WrittenRoll]:
        return self._cells.get(number, {})

    def mismatches(self, truth: Play, number: int) -> list[Fault]:
        found = []
        for (fighter, kind), cell in self.cells(number).items():
            reckoning, total = (
                truth.reckonings.get((fighter, kind, 0)),
                cell.total or cell.throws[0].total,
            )
            if reckoning is None or total is None or reckoning.total is None or reckoning.void:
                continue
            if total.value not in (reckoning.total, reckoning.written_total):
                written, expected = str(total.value), str(reckoning.total)
                message = Message(
                    "referee.record-mismatch", fighter=fighter, written=written, expected=expected
                )
                rule, working = reckoning.ask.kind.rule, wording.working(reckoning)
                found.append(
                    Fault(
                        "record-mismatch",
                        message,
                        total.span,
                        fighter,
                        number,
                        rule,
                        written,
                        expected,
                        working,
                        on_history=True,
                    )
                )
        return found

    def beyond(self, last_round: int) -> Fault | None:
        """The first round that the column has and the posts lack."""
        number = min((n for n in self._cells if n > last_round), default=None)
        if number is None:
            return None
        span = next(iter(self._cells[number].values())).span
        return Fault("missing-roll", Message("referee.column_goes_on"), span, round=number)
