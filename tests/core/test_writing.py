import os
import stat

import pytest

from newsloom.core.writing import replacing, write_whole


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "new folder" / "edition.html"
    write_whole(path, b"old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as aside:
        aside.write_bytes(b"half of the n")
        raise KeyboardInterrupt
    assert {file.name: file.read_bytes() for file in path.parent.iterdir()} == {"edition.html": b"old"}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_a_private_file_is_never_readable_by_others(tmp_path):
    path = tmp_path / "password"
    write_whole(path, b"old")
    with replacing(path, private=True) as aside:
        assert stat.S_IMODE(aside.stat().st_mode) == 0o600
        aside.write_bytes(b"new")
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"new", 0o600)
