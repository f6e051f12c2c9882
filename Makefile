# Every target makes the environment it needs in .venv, from the pins in constraints.txt.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test test-slow lint format oracle openapi docs check-install constraints clean
.PHONY: bench bench-audit bench-suggest bench-claims promises check-image check-manifests resilience

run: $(VENV)/.run  ## Serve on 127.0.0.1:8000; ARGS="--port 9000" passes flags
	$(BIN)/cardref serve $(ARGS)

# The tests start many processes, and each would compile the source where Python keeps no bytecode.
test test-slow: $(VENV)/.test  ## Run the tests; the slow ones
	$(BIN)/python -m compileall -q app
	$(BIN)/pytest -n auto --dist worksteal -m "$(if $(filter test,$@),not )slow" $(ARGS)

lint: $(VENV)/.lint  ## ruff, strict mypy and the import contracts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/.lint
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .

oracle: $(VENV)/.oracle  ## Install OpenSpiel, so that `make test` compares card play with it

openapi: $(VENV)/.run  ## Rewrite openapi.yaml from the schemas
	$(BIN)/cardref openapi > openapi.yaml

docs: $(VENV)/.run  ## Rewrite the docs' tables of options, presets and codes
	$(BIN)/python docs/tables.py

bench: $(VENV)/.oracle  ## Measure against a bare Flask route, the earlier releases and OpenSpiel; needs wrk
	$(BIN)/python -m benchmarks $(ARGS)

bench-audit: $(VENV)/.run  ## Measure the speed and memory of `cardref audit` against its targets
	$(BIN)/python -m benchmarks.audit

bench-suggest: $(VENV)/.oracle  ## Measure how well `suggest` plays, and what each effort costs
	$(BIN)/python -m benchmarks.strength $(ARGS)

bench-claims: $(VENV)/.run  ## Measure how many claims `remaining-tricks` decides
	$(BIN)/python -m benchmarks.claims

promises: $(VENV)/.test  ## Store this version's answers as a promise to callers
	$(BIN)/python -m tests.promises.record

check-install:  ## Install from a wheel and from git outside the checkout, and serve
	$(PYTHON) -m checks.installed

check-image:  ## Build the image with buildah, and run it read-only; as root
	$(PYTHON) -m checks.image

check-manifests:  ## Submit k8s/ to a private Kubernetes API server
	$(PYTHON) -m checks.manifests

# One at a time: where two virtual cores share a real one, a busy neighbour inflates CPU time.
resilience: $(VENV)/.test  ## Measure the server's bounds on time and memory; needs Linux and nginx
	$(BIN)/pytest -q checks/resilience

.PHONY: mutants
mutants: $(VENV)/.test $(VENV)/.mutants  ## Mutation-test one part, such as ARGS="skat lists/"
	$(BIN)/python -m checks.mutants $(ARGS)

.PHONY: check-clients check-docs-page
check-clients: $(VENV)/.run  ## Generate a TypeScript and a Python client, and play through them
	$(BIN)/python -m checks.clients $(ARGS)

check-docs-page: $(VENV)/.browser  ## Run every example on /docs in Chromium; CHROMIUM names its path
	$(BIN)/python -m checks.docs_page $(ARGS)

.PHONY: lint-desk format-desk check-desk check-libreoffice
DESK := app/cardref/web/pages/desk
DESK_PARTS := $(DESK) $(wildcard app/cardref/games/*/desk)
DESK_TOOLS := checks/desk/tools
NODE := $(DESK_TOOLS)/node_modules
BIOME := $(NODE)/.bin/biome check --config-path $(DESK_TOOLS) --error-on-warnings
# Not the one in the environment, which is a person's own browser.
BROWSER :=

lint-desk: $(NODE)  ## Lint the scripts of /desk, and check their types against the contract; needs npm
	$(BIOME) $(DESK_PARTS)
	$(NODE)/.bin/openapi-typescript openapi.yaml --output $(NODE)/cardref-contract.d.ts
	$(NODE)/.bin/tsc --project $(DESK_TOOLS)
	cmp $(NODE)/lit-html/lit-html.js $(DESK)/vendor/lit-html.js

format-desk: $(NODE)
	$(BIOME) --write $(DESK_PARTS)

# BROWSER=chromium or BROWSER=firefox runs all that it can in that one alone.
check-desk: $(VENV)/.test $(VENV)/.browser $(NODE)  ## Use /desk in Chromium, and its main journeys in Firefox
ifneq ($(BROWSER),firefox)
	$(BIN)/pytest -q -n 2 checks/desk --browser=$(or $(BROWSER),chromium) $(ARGS)
endif
ifneq ($(BROWSER),chromium)
	$(BIN)/pytest -q -n 2 checks/desk --browser=firefox $(if $(BROWSER),,-m firefox) $(ARGS)
endif

check-libreoffice: $(VENV)/.test  ## Read workbooks that LibreOffice saved, and have it open ours
	$(BIN)/pytest -q checks/test_libreoffice.py $(ARGS)

$(NODE): $(DESK_TOOLS)/package.json
	cd $(DESK_TOOLS) && npm install --no-package-lock --ignore-scripts --no-audit --no-fund
	@touch $@

constraints:  ## Pin the newest versions that pyproject.toml allows
	rm -rf $(VENV)-pins && $(PYTHON) -m venv $(VENV)-pins
	$(VENV)-pins/bin/python -m pip install --quiet '.[test,lint,oracle,browser,mutants]'
	$(VENV)-pins/bin/python -m pip freeze --exclude cardref > constraints.txt
	rm -rf $(VENV)-pins

clean:
	rm -rf $(VENV) .hypothesis .mypy_cache .pytest_cache .ruff_cache .import_linter_cache mutants

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cardref needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[$*]'
	@touch $@
