"""The application on gunicorn."""
