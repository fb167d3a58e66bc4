import gc

import pytest

from fightcheck import InputError, check
from fightcheck.memory import rare_collections


def test_the_usual_rate_comes_back_after_nesting_and_after_a_refusal():
    usual = gc.get_threshold()
    with rare_collections():
        check("")
        assert gc.get_threshold()[0] > usual[0]
    with pytest.raises(InputError):
        check("", system="none")
    assert gc.get_threshold() == usual
