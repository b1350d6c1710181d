"""Fetching one page, within a time and a size."""

import urllib.error
import urllib.request
from concurrent.futures import Future
from http.client import HTTPException
from threading import Thread
from urllib.parse import quote, urlsplit

from engine import InputError

TIMEOUT_SECONDS = 20


def download(url: str, limit: int) -> bytes:
    """At most `limit` + 1 bytes. A socket's time-out starts again with each byte, so a thread bounds the whole."""
    result: Future[bytes] = Future()

    def fetch() -> None:
        try:
            result.set_result(_fetch(url, limit))
        except Exception as error:
            result.set_exception(error)

    Thread(target=fetch, daemon=True).start()
    try:
        return result.result(TIMEOUT_SECONDS)
    except urllib.error.HTTPError as error:
        error.close()
        cause = f"the server answered {error.code}"
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        cause = f"no full answer in {TIMEOUT_SECONDS} seconds" if isinstance(reason, TimeoutError) else str(reason)
    raise InputError(f"{url}: cannot be fetched: {cause}; save the page and give the file")


def _fetch(url: str, limit: int) -> bytes:
    # The default opener would also follow a redirect to FTP.
    opener = urllib.request.OpenerDirector()
    for handler in (
        urllib.request.ProxyHandler(),
        urllib.request.HTTPHandler(),
        urllib.request.HTTPSHandler(),
        urllib.request.UnknownHandler(),
        urllib.request.HTTPRedirectHandler(),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.HTTPErrorProcessor(),
    ):
        opener.add_handler(handler)
    parts = urlsplit(url)
    address = parts._replace(path=quote(parts.path, safe="/%:@+,=")).geturl()
    request = urllib.request.Request(address, headers={"User-Agent": "wikiproof"})
    with opener.open(request, timeout=TIMEOUT_SECONDS) as response:
        data: bytes = response.read(limit + 1)
        if len(data) <= limit and response.length:
            raise HTTPException("the answer was cut short")
        return data
