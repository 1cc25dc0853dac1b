"""A short run of `benchmarks.readers`."""

import pytest

from benchmarks import readers


@pytest.mark.parametrize("reader", readers.READERS)
def test_damaged_input_is_read_or_refused(reader, tmp_path):
    outcomes = readers.fuzz(reader, 150, 1, tmp_path)
    assert outcomes.keys() == {"read", "refused"}, "\n".join(outcomes)
