"""Starting gunicorn."""

import gc
import logging
import os
import resource
import shutil
import signal
import socket
import tempfile
from contextlib import suppress
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from cardref import logs
from cardref.cpus import usable_cpus
from cardref.server import memory
from cardref.settings import PREFIX, BadSetting, Settings
from cardref.version import __version__

_STOP_SIGNALS = {signal.SIGTERM, signal.SIGINT, signal.SIGQUIT}
_MOST_WORKERS_UNASKED = 8
_BACKLOG = 2048
_OTHER_FILES = 64
# It stays writable in a container whose root file system is not.
_MEMORY_DISK = "/dev/shm"  # noqa: S108 - only ever the parent of a private folder


def serve(settings: Settings) -> None:
    listener = _bound_socket(settings)
    # A worker that stops takes on the whole queue.
    _allow_open_files(settings.max_connections + _BACKLOG + _OTHER_FILES)
    memory.keep_large_blocks_apart()
    logging.root.handlers = [logs.Handler()]
    logging.captureWarnings(True)
    parent = _MEMORY_DISK if os.access(_MEMORY_DISK, os.W_OK) else None
    scratch, owner = tempfile.mkdtemp(prefix="cardref-", dir=parent), os.getpid()
    # prometheus_client reads this as it is imported, and then counts across workers.
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = scratch
    # gunicorn cuts this off each path, which must keep its first slash.
    os.environ["SCRIPT_NAME"] = os.environ.get("SCRIPT_NAME", "").rstrip("/")
    os.register_at_fork(after_in_parent=_hear_stop_signals)  # gunicorn has no hook for this
    try:
        _Application(settings, listener, scratch).run()
    except SystemExit as end:
        if os.getpid() != owner:
            # A worker has nothing to save, and Python's teardown of gevent's greenlets writes
            # tracebacks into the log.
            os._exit(end.code if isinstance(end.code, int) else 0)
        raise
    finally:
        if os.getpid() == owner:
            shutil.rmtree(scratch, ignore_errors=True)


def _bound_socket(settings: Settings) -> int:
    """Its descriptor. gunicorn would try for five seconds, and then name no setting."""
    with socket.socket(socket.AF_INET6 if ":" in settings.host else socket.AF_INET) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((settings.host, settings.port))
        except OSError as error:
            where = f"{PREFIX}HOST {settings.host}, {PREFIX}PORT {settings.port}"
            raise BadSetting(f"Cannot listen on {where}: {error.strerror}.") from None
        return listener.detach()


def _allow_open_files(count: int) -> None:
    """The usual soft limit is 1,024, and on macOS 256."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < count:
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class _Application(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, listener: int, scratch: str) -> None:
        self.settings, self._listener, self._scratch = settings, listener, scratch
        super().__init__()

    def load_config(self) -> None:
        settings = self.settings
        config = {
            "bind": f"fd://{self._listener}",
            "backlog": _BACKLOG,
            "workers": settings.workers or min(usable_cpus(), _MOST_WORKERS_UNASKED),
            "worker_class": "cardref.server.worker.Worker",
            "worker_connections": settings.max_connections,
            "worker_tmp_dir": self._scratch,
            "keepalive": settings.keep_alive,
            "graceful_timeout": settings.grace_period,
            "preload_app": True,
            "control_socket_disable": True,
            # Nothing here depends on what a proxy says of the path or the scheme.
            "forwarder_headers": "",
            "secure_scheme_headers": {},
            # So there is nothing to trust a proxy with, and no address needs to be looked up.
            "forwarded_allow_ips": "*",
            "logger_class": _Logger,
            "loglevel": "error" if settings.log_level == "error" else "warning",
            "when_ready": _announce,
            "pre_fork": _hold_stop_signals,
            "post_worker_init": _hear_stop_signals,
        }
        for name, value in config.items():
            self.cfg.set(name, value)
        # gunicorn reads some 25 settings for each request, each through a slow `__getattr__`.
        self.cfg.__dict__.update({name: each.get() for name, each in self.cfg.settings.items()})

    def load(self) -> Any:
        from cardref.web.app import build_app

        app = build_app(settings=self.settings, prepare=memory.made_apart)
        memory.give_back()
        # What exists now lives for ever. Left to the collector, it would be scanned again and
        # again, and so copied into every worker.
        gc.freeze()
        return app


class _Logger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers = [logs.Handler()]


def _hold_stop_signals(_arbiter: object, _worker: object) -> None:
    """A new worker has its parent's handlers until it has set its own.

    They would swallow a signal to stop, and the exit would wait out the whole grace period.
    """
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)


def _hear_stop_signals(_worker: object = None) -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)


def _announce(arbiter: Any) -> None:
    url = f"{arbiter.LISTENERS[0]}{os.environ['SCRIPT_NAME']}"
    pages = f"Try it out at {url}/docs\nCheck sheets, score a hand or play at {url}/desk"
    print(f"Cardref is listening on {url}\n{pages}", flush=True)
    settings = arbiter.app.settings
    if settings.logs_info:
        # Without keys the service is open, which should be there to see.
        keys = len(settings.api_keys)
        logs.log("info", "started", version=__version__, workers=arbiter.num_workers, keys=keys)
