"""The multilingual model, and the choices made with it that need no database."""

import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from scipy.cluster.hierarchy import DisjointSet

from newsloom.analytics.crosslingual.anchors import anchors
from newsloom.analytics.crosslingual.joining import divisions, join_languages
from newsloom.analytics.crosslingual.matching import Choice, counterparts
from newsloom.language.multilingual import embed


def test_translations_are_close_and_other_news_is_not():
    texts = [
        "A storm closed the port",
        "风暴导致港口关闭",
        "Bão khiến cảng phải đóng cửa",
        "The bank raised its rates",
    ]
    vectors = embed([*texts, "", "word " * 5000])
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert (vectors[1:3] @ vectors[0]).min() > 0.7
    assert (vectors[:3] @ vectors[3]).max() < 0.3
    assert np.allclose(embed(texts[1:2])[0], vectors[1], atol=1e-5)


def test_a_vector_does_not_depend_on_the_texts_that_share_its_batch():
    texts = [" ".join(["harbour", "港口", "cảng"][: 1 + n % 3] * (1 + n % 7)) for n in range(42)]
    vectors = embed(texts)
    for row in (0, 20, 41):
        assert np.allclose(embed([texts[row]])[0], vectors[row], atol=1e-5)


class WrongFiles(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(self.server.status)
        for name, value in {"X-Repo-Commit": "0" * 40, "ETag": '"1"', "Content-Length": "2"}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(b"{}")


@pytest.mark.parametrize(("status", "cause"), [(404, "Cannot download"), (200, "wrong checksum")])
def test_a_failed_download_says_so_and_is_not_kept(tmp_path, status, cause):
    with HTTPServer(("127.0.0.1", 0), WrongFiles) as hub:
        hub.status = status
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        environment = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HOME": str(tmp_path / "hub"),
            "NEWSLOOM_CACHE": str(tmp_path / "cache"),
        }
        script = "from newsloom.language.multilingual import embed; embed(['a'])"
        run = subprocess.run(
            [sys.executable, "-c", script],
            env=os.environ | environment,
            capture_output=True,
            text=True,
            check=False,
        )
        hub.shutdown()
    assert "DownloadError" in run.stderr.splitlines()[-1]
    assert cause in run.stderr.splitlines()[-1]
    assert not any(path.is_dir() for path in (tmp_path / "cache").iterdir())


def test_figures_latin_names_and_countries_survive_translation():
    chinese = anchors("morel _ 1,200 港口", ["美国", "陈志明"], "zh", "conda-forge")
    vietnamese = anchors("1.200 cảng", ["Mỹ", "Jean Morel"], "vi", "conda-forge")
    english = anchors("1,200 port", ["United States", "Jean Morel"], "en", "conda-forge")
    assert chinese & vietnamese & english == {"morel", "1200", "US"}


def test_a_fair_match_must_be_mutual_and_stand_out():
    choices = {
        ("a", "b"): Choice(0.7, 0.3),
        ("b", "a"): Choice(0.7, 0.3),
        ("one-sided", "b"): Choice(0.69, 0.3),
        ("sure", "b"): Choice(0.9, 0),
        ("crowded", "d"): Choice(0.7, 0.05),
        ("d", "crowded"): Choice(0.7, 0.05),
    }
    assert set(counterparts(choices)) == {("a", "b"), ("b", "a"), ("sure", "b")}


def joined(groups, links):
    """Each group is a string of letters. Capitals are one language, and the rest another."""
    trees = DisjointSet("".join(groups))
    for group in groups:
        for key in group:
            trees.merge(group[0], key)
    join_languages(trees, {key: str(key.isupper()) for key in "".join(groups)}, links)
    return {"".join(sorted(subset)) for subset in trees.subsets()}


def test_lone_articles_join_each_other_and_events():
    assert joined(["A", "a", "BCD", "b", "c"], [("A", "a", 0.7), ("b", "B", 0.9), ("c", "B", 0.9)]) == {
        "Aa",
        "BCDbc",
    }


def test_one_match_does_not_join_two_large_events():
    assert joined(["ABCDE", "abcde"], [("A", "a", 0.9)]) == {"ABCDE", "abcde"}
    assert joined(["ABCDE", "abcde"], [("A", "a", 0.9), ("B", "b", 0.7)]) == {"ABCDEabcde"}


def test_a_small_group_is_no_bridge_between_two_events():
    assert joined(["ABC", "DEF", "ab"], [("a", "A", 0.9), ("b", "D", 0.7)]) == {"ABCab", "DEF"}


def divided(groups, links):
    trees = DisjointSet("".join(groups))
    for group in groups:
        for key in group:
            trees.merge(group[0], key)
    return divisions(trees, {key: str(key.isupper()) for key in "".join(groups)}, links)


def mutual(keys):
    return [(one, one.swapcase(), 0.9) for key in keys for one in (key, key.upper())]


def test_of_two_groupings_of_the_same_reports_the_finer_stands():
    moves = divided(["ABCDEF", "abc", "de", "f"], mutual("abcdef"))
    assert moves == dict.fromkeys("ABCF", "A") | dict.fromkeys("DE", "D")


def test_a_few_counterparts_do_not_divide_a_large_event():
    assert divided(["ABCDEFGH", "ab", "cd"], mutual("abcd")) == {}
    assert divided(["AB", "a", "b"], mutual("ab")) == {}
