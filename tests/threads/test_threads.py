import pytest

from .corpus import FILES, differences, run, score, threads


@pytest.mark.corpus
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_thread_scores_as_it_is_known_to(path):
    changed = {}
    for name, thread in threads(path).items():
        report = run(thread)
        if score(thread, report) != thread.get("known", "right"):
            changed[name] = score(thread, report), differences(thread, report)
    assert changed == {}
