import gzip
import io
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from engine import InputError, write_atomic
from tests.verifier.pages.samples import FORMATS, HTML, MARKDOWN
from verifier.pages import read_page, read_pages
from verifier.pages.sources import MAX_PAGE_BYTES


def test_a_page_is_known_by_its_content(tmp_path):
    for name, text in FORMATS.items():
        write_atomic(tmp_path / "saved" / f"bat {name}.txt", text)
    write_atomic(tmp_path / "README.md", "# Pages\n\nSaved in March.\n")
    write_atomic(tmp_path / ".trash" / "old.md", MARKDOWN)
    write_atomic(tmp_path / "moth.png", b"\x89PNG\0")
    assert [page.slug for page in read_pages([str(tmp_path)])] == ["moth"] * len(FORMATS)


def test_a_page_inside_a_checkout_needs_none_given(moth_checkout):
    assert read_page(str(moth_checkout / "site/content/wiki/moth.mdx")).problems == ()


def test_all_unreadable_sources_are_named_at_once(tmp_path):
    (tmp_path / "empty").mkdir()
    write_atomic(tmp_path / "moth.png", b"\x89PNG\0")
    with pytest.raises(InputError) as refusal:
        read_pages([str(tmp_path / name) for name in ("empty", "moth.png", "absent.md")])
    empty, picture, absent = refusal.value.problems
    assert ("no wiki page" in empty, "not a text file" in picture, "absent.md" in absent) == (True, True, True)


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(MARKDOWN.encode("utf-16"))))
    assert [(page.slug, page.origin) for page in read_pages(["-"])] == [("moth", "<stdin>")]


class Wiki(BaseHTTPRequestHandler):
    def do_GET(self):
        body = {"/wiki/moth": HTML.encode(), "/large": b" " * (MAX_PAGE_BYTES + 1)}.get(self.path, b"")
        moved = {"/old%20n%C3%A4me": "/wiki/moth", "/loop": "/loop"}.get(self.path)
        if self.path == "/ftp":
            moved = f"ftp://127.0.0.1:{self.server.server_port}/moth"
        packed = {
            "/gzip": ("gzip", gzip.compress(HTML.encode())),
            "/gzip-large": ("gzip", gzip.compress(b" " * (MAX_PAGE_BYTES + 1), 1)),
            "/gzip-twice": ("gzip, gzip", gzip.compress(gzip.compress(HTML.encode()))),
            "/gzip-damaged": ("gzip", HTML.encode()),
        }
        encoding, body = packed.get(self.path, ("identity", body))
        self.send_response(302 if moved else 404 if self.path == "/absent" else 200)
        self.send_header("Location", moved or "")
        self.send_header("Content-Length", "100000" if self.path in ("/cut", "/slow") else str(len(body)))
        self.send_header("Content-Encoding", encoding)
        self.end_headers()
        self.wfile.write(body)
        while self.path == "/slow" and not self.server.finished.wait(0.05):
            self.wfile.write(b" ")

    def log_message(self, *_):
        pass


@pytest.fixture
def wiki(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Wiki) as server:
        server.finished = Event()
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.finished.set()
        server.shutdown()


@pytest.mark.parametrize("path", ["/wiki/moth#flight", "/old näme", "/gzip"])
def test_a_url(wiki, path):
    assert [(page.slug, len(page.footnotes)) for page in read_pages([wiki + path])] == [("moth", 5)]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/absent", "answered 404"),
        ("/loop", "answered 302"),
        ("/ftp", "unsupported protocol"),
        ("/cut", "cut short"),
        ("/large", "larger than the limit"),
        ("/gzip-large", "larger than the limit"),
        ("/gzip-twice", "packed more than once"),
        ("/gzip-damaged", "could not be unpacked"),
        ("x/", "Invalid port"),
    ],
)
def test_a_url_that_gives_no_page(wiki, path, cause):
    with pytest.raises(InputError, match=cause):
        read_page(wiki + path)


def test_a_server_that_never_finishes(wiki, monkeypatch):
    monkeypatch.setattr("verifier.pages.download.TIMEOUT_SECONDS", 0.3)
    with pytest.raises(InputError, match=r"no full answer in 0\.3 seconds"):
        read_page(f"{wiki}/slow")
