"""The application on gunicorn."""

from typing import Any

from gunicorn.app.base import BaseApplication

from cardref import create_app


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
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return create_app()


def _announce(arbiter: Any) -> None:
    print(f"Cardref is listening on {arbiter.LISTENERS[0]}", flush=True)
