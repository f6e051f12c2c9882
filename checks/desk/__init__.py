"""/desk, used in headless Chromium against the real server."""
