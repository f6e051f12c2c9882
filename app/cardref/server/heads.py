"""A request's head, where gunicorn's reading of it is not enough."""

from typing import Any

from gunicorn.http import errors, message, parser

from cardref.web.routes import PROBES

# One empty line may come before a request.
_HEAD = (b"HEAD ", b"\r\nHEAD ")
_PLAIN_CODINGS = {"chunked", "identity", ""}


class UnknownCoding(Exception):
    """The body's chunks are packed, and nothing here unpacks them."""


class Request(message.Request):  # type: ignore[misc]
    path: str
    _expected_100_continue: bool
    # Whether the client holds its body back until it gets a 100 Continue.
    awaits_leave = False

    def read_into(self, unreader: Any, buf: bytearray, stop: bool = False) -> None:
        """gunicorn names the method only after a whole first line, which a 414 or 408 may lack."""
        super().read_into(unreader, buf, stop)
        if self.method is None:
            unreader.sock.is_asked_for_head = buf.startswith(_HEAD)

    def set_body_reader(self) -> None:
        for name, _ in self.headers:
            if name == "TRANSFER-ENCODING":
                self._require_plain_chunks()
                break
        super().set_body_reader()
        if self._expected_100_continue:
            # gunicorn would give leave at once, even for a body that the head is enough to refuse.
            self._expected_100_continue = False
            self.awaits_leave = getattr(self.body.reader, "length", None) != 0

    def _require_plain_chunks(self) -> None:
        """gunicorn would take `gzip, chunked`, and hand over the packed bytes as the body."""
        sent = ",".join(value for name, value in self.headers if name == "TRANSFER-ENCODING")
        codings = [coding.strip() for coding in sent.lower().split(",")]
        # RFC 9112, 6.3: unless `chunked` is last the body has no known end, and that is a 400.
        if codings[-1] == "chunked" and not _PLAIN_CODINGS.issuperset(codings):
            raise UnknownCoding

    def place_under(self, prefix: str) -> None:
        """A probe comes from the image or the kubelet, neither of which knows the prefix."""
        if self.path in PROBES:
            self.path = prefix + self.path
        elif not f"{self.path}/".startswith(f"{prefix}/"):
            # gunicorn would find `/cards` in `/cardsdocs`.
            raise errors.ConfigurationProblem("The path is outside SCRIPT_NAME.")


class Requests(parser.RequestParser):  # type: ignore[misc]
    """Those of one connection."""

    mesg_class = Request
