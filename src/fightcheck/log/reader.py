"""The way through this package: topics in, records out."""

from collections.abc import Iterable, Iterator, Sequence

from fightcheck.batches import batches
from fightcheck.log.cast.fights import Stretch, split_fights
from fightcheck.log.detection import clear_leader, fitness, is_misread, sample_of, shortlist
from fightcheck.log.fight import FightReader
from fightcheck.log.finishing import finish
from fightcheck.log.record import Log, Record, Remark
from fightcheck.log.words.marks import note_marks
from fightcheck.log.words.sentences import sentences_of
from fightcheck.log.words.vocabulary import of_systems
from fightcheck.profile import Profile
from fightcheck.rules.model import System
from fightcheck.thread.model import Topic

_Outcome = tuple[Record | None, list[Remark]]
"""A record or, if the sentences make no fight, remarks on what looked like rolls in them."""


def read_log(topics: Sequence[Topic], systems: Sequence[System], profile: Profile) -> Log:
    """The fights of a paste, each under the one of `systems` that fits it best.

    Raises `InputError` for a fight with too many fighters, rounds or numbers.
    """
    records: list[Record] = []
    remarks: list[Remark] = []
    vocabulary = of_systems(*systems)
    known = [*profile.sheets, *(alias for own in profile.aliases.values() for alias in own)]
    for topic in topics:
        missing = tuple(Remark("missing-posts", run.message, run.span) for run in topic.missing)
        before = len(records)
        sentences = list(sentences_of(topic, known, vocabulary))
        note_marks(sentences)
        for record, loose in _read_fights(split_fights(sentences, vocabulary), systems, profile):
            remarks += loose
            if record:
                records.append(
                    record._replace(remarks=record.remarks + missing) if missing else record
                )
        if len(records) == before:
            remarks += missing
    return Log(tuple(records), tuple(remarks))


def _read_fights(
    stretches: Iterable[Stretch], systems: Sequence[System], profile: Profile
) -> Iterator[_Outcome]:
    for batch in batches(stretch for stretch in stretches if stretch.sentences):
        likely = [(stretch, _likely_systems(stretch, systems, profile)) for stretch in batch]
        rivals = [[FightReader(one, system, profile) for system in own] for one, own in likely]
        _read([reader for readers in rivals for reader in readers])
        yield from [_fittest(readers, profile) for readers in rivals]


def _likely_systems(
    stretch: Stretch, systems: Sequence[System], profile: Profile
) -> Sequence[System]:
    likely = shortlist(stretch, systems)
    if len(likely) == 1 or not (sample := sample_of(stretch)):
        return likely
    readers = [FightReader(sample, system, profile) for system in likely]
    _read(readers)
    return clear_leader(_records(readers, profile), profile) or likely


def _read(readers: Sequence[FightReader]) -> None:
    passages = [reader.lex() for reader in readers]
    for reader, passage in zip(readers, passages, strict=True):
        reader.read(passage)


def _records(readers: Sequence[FightReader], profile: Profile) -> list[Record]:
    systems = [reader.notes.system for reader in readers]
    records = (finish(reader, profile) for reader in readers)
    return [record for record in records if record and not is_misread(record, systems)]


def _fittest(readers: Sequence[FightReader], profile: Profile) -> _Outcome:
    """The best of one stretch's readings."""
    if records := _records(readers, profile):
        record = max(records, key=lambda one: fitness(one, profile)) if records[1:] else records[0]
        return record, []
    notes = readers[0].notes
    if notes.last_rolls:
        notes.remark("unread", "no-fight", next(iter(notes.last_rolls.values())).span)
    return None, [remark._replace(fighter=None) for remark in notes.remarks]
