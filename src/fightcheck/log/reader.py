"""The way through this package: topics in, records out."""

from collections.abc import Sequence
from dataclasses import replace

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
        for stretch in split_fights(sentences, vocabulary):
            record, loose = _read_fight(stretch, systems, profile)
            remarks += loose
            if record:
                records.append(
                    replace(record, remarks=record.remarks + missing) if missing else record
                )
        if len(records) == before:
            remarks += missing
    return Log(tuple(records), tuple(remarks))


def _read_fight(
    stretch: Stretch, systems: Sequence[System], profile: Profile
) -> tuple[Record | None, list[Remark]]:
    """A record or, if the sentences make no fight, remarks on what looked like rolls in them."""
    if not stretch.sentences:
        return None, []
    likely = shortlist(stretch, systems)
    if len(likely) > 1 and (sample := sample_of(stretch)):
        likely = clear_leader(_read_under(sample, likely, profile)[1], profile) or likely
    readers, records = _read_under(stretch, likely, profile)
    if records:
        record = max(records, key=lambda one: fitness(one, profile)) if records[1:] else records[0]
        return record, []
    notes = readers[0].notes
    if notes.last_rolls:
        notes.remark("unread", "no-fight", next(iter(notes.last_rolls.values())).span)
    return None, [remark._replace(fighter=None) for remark in notes.remarks]


def _read_under(
    stretch: Stretch, systems: Sequence[System], profile: Profile
) -> tuple[list[FightReader], list[Record]]:
    readers = [FightReader(stretch, system, profile) for system in systems]
    for reader in readers:
        reader.read()
    records = (finish(reader, profile) for reader in readers)
    return readers, [record for record in records if record and not is_misread(record, systems)]
