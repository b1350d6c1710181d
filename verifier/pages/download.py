"""Fetching one page, within a time and a size."""

from concurrent.futures import Future
from threading import Thread

import httpx

from engine import InputError

TIMEOUT_SECONDS = 20
MAX_REDIRECTS = 10
_HEADERS = {"User-Agent": "wikiproof", "Accept-Encoding": "gzip"}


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
    except (TimeoutError, httpx.TimeoutException):
        cause = f"no full answer in {TIMEOUT_SECONDS} seconds"
    except httpx.HTTPStatusError as error:
        cause = f"the server answered {error.response.status_code}"
    except httpx.RemoteProtocolError as error:
        cause = f"the answer was cut short or malformed ({error})"
    except httpx.DecodingError as error:
        cause = f"the answer could not be unpacked ({error})"
    # httpx raises ImportError for a kind of proxy that needs another package.
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError, OverflowError, ImportError) as error:
        cause = str(error).removesuffix(".")
    raise InputError(f"{url}: cannot be fetched: {cause}; save the page and give the file")


def _fetch(url: str, limit: int) -> bytes:
    with httpx.Client(headers=_HEADERS, timeout=TIMEOUT_SECONDS) as client:
        response = client.send(client.build_request("GET", url), stream=True)
        # httpx's own `follow_redirects` reads the body of each redirect, however large.
        for _ in range(MAX_REDIRECTS):
            if response.next_request:
                response.close()
                response = client.send(response.next_request, stream=True)
        response.raise_for_status()
        if "," in response.headers.get("Content-Encoding", ""):
            raise httpx.DecodingError("it is packed more than once, so its size has no bound")
        data = bytearray()
        for chunk in response.iter_bytes():
            data += chunk[: limit + 1 - len(data)]
            if len(data) > limit:
                break
        return bytes(data)
