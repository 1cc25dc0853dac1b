from xml.etree import ElementTree

import pytest

from installers import __main__ as build
from installers import linux
from tabletop import __version__


def test_a_download_gets_a_checksum_that_sha256sum_reads(tmp_path):
    (tmp_path / "a.deb").write_bytes(b"abc")
    build.record(tmp_path / "a.deb")
    digest = b"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    assert (tmp_path / "a.deb.sha256").read_bytes() == digest + b"  a.deb\n"


def test_a_download_of_70_mb_stops_the_build(tmp_path):
    with (tmp_path / "a.deb").open("wb") as file:
        file.truncate(70_000_000)
    with pytest.raises(SystemExit, match="under 70 MB"):
        build.record(tmp_path / "a.deb")


@pytest.mark.parametrize("homepage", ["", "https://example.org/?a=1&b=2"])
def test_appstream_has_the_version_and_only_a_home_page_that_was_given(monkeypatch, homepage):
    monkeypatch.setenv("TABLETOP_HOMEPAGE", homepage)
    component = ElementTree.fromstring(linux.fill("metainfo.xml"))
    assert component.find("releases/release").get("version") == __version__
    assert component.findtext("url", "") == homepage
