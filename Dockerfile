# The base needs these, so Alpine and distroless images will not do:
# - CPython 3.11 or later as `python3`, with venv and ensurepip, where any user can run it;
# - glibc 2.28 or later (2.39 with Python 3.15), for the wheels that constraints.txt pins;
# - /bin/sh and root as its user, for the build, and `sleep`, for the preStop pause in k8s/.
ARG BASE_IMAGE=python:3.11-slim

FROM ${BASE_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY app app
# Wheels only, so that nothing needs a compiler.
RUN python3 -m venv /opt/cardref \
    && /opt/cardref/bin/pip install --only-binary :all: --constraint constraints.txt . \
    && /opt/cardref/bin/pip uninstall --yes pip setuptools

FROM ${BASE_IMAGE}
LABEL org.opencontainers.image.title="Cardref" \
      org.opencontainers.image.description="A referee for card games, over HTTP"
COPY --from=build /opt/cardref /opt/cardref
ENV PATH=/opt/cardref/bin:$PATH CARDREF_HOST=0.0.0.0 CARDREF_PORT=8000
# A number, so that Kubernetes can see that it is not root.
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["python3", "-S", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['CARDREF_PORT']), timeout=4); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["cardref"]
CMD ["serve"]
