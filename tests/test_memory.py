import gc

import pytest

from fightcheck import InputError, check
from fightcheck.log.fight import FightReader
from fightcheck.log.sentence import SentenceReader
from fightcheck.memory import put_off_collections, rare_collections


def test_the_usual_rate_comes_back_after_nesting_and_after_a_refusal():
    usual = gc.get_threshold()
    with rare_collections():
        with rare_collections():
            pass
        assert gc.get_threshold()[0] > usual[0]
    with pytest.raises(InputError), rare_collections():
        check("", system="none")
    assert gc.get_threshold() == usual


def test_collections_that_were_put_off_come_back_too():
    usual = gc.get_threshold()
    with rare_collections():
        rare = gc.get_threshold()
        put_off_collections()
        assert gc.get_threshold()[0] > rare[0]
    assert gc.get_threshold() == usual


def test_check_leaves_its_callers_collector_alone(monkeypatch):
    monkeypatch.delattr(gc, "set_threshold")
    assert check("Ива (+3) против Ветра (+3)\nИва: 7+3=10\nВетер: 4+3=7").status == "ok"


def test_a_fights_reader_is_freed_without_the_collector():
    def readers():
        return sum(isinstance(each, FightReader | SentenceReader) for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = readers()
        check("Ива (+3) против Ветра (+3)\nИва: 7+3=10\nВетер: 4+3=7")
        assert readers() == before
    finally:
        gc.enable()
