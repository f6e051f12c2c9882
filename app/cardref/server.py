"""The application on gunicorn."""

import signal
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from cardref import create_app

_STOP_SIGNALS = {signal.SIGTERM, signal.SIGINT, signal.SIGQUIT}


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, host: str, port: int, workers: int) -> None:
        self._settings = {
            "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
            "workers": workers,
            # A sync or threaded worker is blocked by a few stalled uploads.
            "worker_class": "gevent",
            "preload_app": True,
            "control_socket_disable": True,
            "loglevel": "warning",
            "when_ready": _announce,
            "post_worker_init": _hear_stop_signals,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return create_app()

    def run(self) -> None:
        _Arbiter(self).run()


class _Arbiter(Arbiter):  # type: ignore[misc]
    def spawn_worker(self) -> Any:
        # A new worker has its parent's handlers until it has set its own. They would swallow a
        # signal to stop, and the exit would wait out the whole grace period.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        try:
            return super().spawn_worker()
        finally:
            _hear_stop_signals()


def _hear_stop_signals(_worker: object = None) -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)


def _announce(arbiter: Any) -> None:
    print(f"Cardref is listening on {arbiter.LISTENERS[0]}", flush=True)
