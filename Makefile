# Each target installs what it needs, into .venv* folders here. None reaches real AWS or Telegram.

BIN := .venv/bin
PIP := -m pip install --quiet --disable-pip-version-check
SOURCE := layers/core/timecapsule layers/core/trim_sdk.py cli functions scripts $(if $(wildcard benchmarks/*.py),benchmarks)
EVENT ?= events/letter.json

export AWS_EC2_METADATA_DISABLED := true
export SAM_CLI_TELEMETRY := 0

.PHONY: help model demo explain test soak mutants lint format invoke local rehearse bench check-install picture examples messages catalogues pins

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{printf "make %-14s %s\n", $$1, $$2}'

demo: .venv/.sandbox catalogues ## Chat with the bot in this terminal. ARGS="--timezone Europe/Berlin"
	@$(BIN)/timecapsule sandbox $(ARGS)

# The text goes by the environment, so that neither make nor the shell reads anything in it.
unexport TEXT
explain: export EXPLAINED := $(value TEXT)
explain: .venv/.sandbox catalogues ## Show how TEXT="in 2 weeks" is routed and its date read. IN=de names a language
	@$(BIN)/python -m scripts.explain "$$EXPLAINED" $(IN)

test: lint model ## Every check, then every test
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

soak: .venv/.dev ## Play 10,000 capsules through every fault, and count the broken promises
	@$(BIN)/python -m tests.simulation soak $(ARGS)

mutants: .venv/.dev ## Plant bugs one at a time, and see the simulation catch each
	@$(BIN)/python -m tests.simulation mutants $(ARGS)

lint: .venv/.dev ## Style, types, import rules and the template
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy $(SOURCE)
	$(BIN)/lint-imports --no-logo
	$(BIN)/cfn-lint template.yaml

format: .venv/.dev ## Format the code, and fix what ruff can
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

invoke: .venv/.sandbox .venv-sam/.ready .venv-runtime/.ready ## Build, and run a function on EVENT=events/letter.json
	@$(BIN)/python -m scripts.invoke $(EVENT)

local: .venv/.sandbox .venv-sam/.ready ## Keep a local stack up, for `sam local invoke` in another terminal
	@exec $(BIN)/python -m scripts.local

rehearse: model .venv/.sandbox .venv-sam/.ready .venv-runtime/.ready .venv-ministack/.ready ## Deploy into a local AWS, deliver a letter, and upgrade from the last release
	@$(BIN)/python -m scripts.rehearse
	@$(BIN)/python -m scripts.rehearse_upgrade

bench: model .venv/.sandbox .venv-sam/.ready .venv-runtime/.ready ## Measure speed, memory and cost. ARGS=recall runs one benchmark
	@$(BIN)/python -m benchmarks $(ARGS)

check-install: .venv/.sandbox ## Run the sandbox from a built wheel and from a git URL
	scripts/check-install

picture: .venv/.sandbox ## Redraw the README's picture from a real sandbox conversation
	$(BIN)/python -m scripts.picture

model: catalogues ## Fetch the model for recall by meaning, and check its checksums
	@PYTHONPATH=layers/core "$$(scripts/find-python)" -m timecapsule.embedding.files </dev/null

examples: model .venv/.dev ## Learn from scripts/examples/ what to suggest for a request
	$(BIN)/python $(PIP) --requirement requirements-examples.txt
	$(BIN)/python -m scripts.learn

messages: .venv/.dev ## Collect the bot's texts into each catalogue. ARGS=it begins a new one
	$(BIN)/python -m scripts.messages $(ARGS)

catalogues: .venv-babel/.ready ## Compile the translations, and generate the names of months, languages and countries
	@.venv-babel/bin/python -I layers/core/timecapsule/messages/catalogues.py </dev/null

pins: ## Pin the newest versions that pyproject.toml allows. Needs uv
	uv pip compile pyproject.toml --extra sandbox $(COMPILE) -o requirements-sandbox.txt
	uv pip compile pyproject.toml --extra sandbox --group dev -c requirements-sandbox.txt $(COMPILE) -o requirements-dev.txt
	uv pip compile --group examples -c requirements-sandbox.txt $(COMPILE) -o requirements-examples.txt
COMPILE := --quiet --upgrade --universal --python-version 3.11 --no-annotate --custom-compile-command "make pins"

# Set-up reads nothing and prints only to stderr, so that a conversation can be piped through `make demo`.
.venv/.sandbox: requirements-sandbox.txt pyproject.toml
	@echo "Installing into .venv. The first time, this takes a minute or two." >&2
	@test -x $(BIN)/pip || { python=$$(scripts/find-python) && "$$python" -m venv .venv; } </dev/null >&2
	@$(BIN)/python $(PIP) --requirement $< --editable . </dev/null >&2
	@touch $@

.venv/.dev: requirements-dev.txt .venv/.sandbox
	$(BIN)/python $(PIP) --requirement $<
	@touch $@

# Apart, so that compiling the translations does not wait for the whole sandbox.
.venv-babel/.ready: requirements-dev.txt
	@test -x $(@D)/bin/pip || { python=$$(scripts/find-python) && "$$python" -m venv $(@D); } </dev/null >&2
	@$(@D)/bin/python $(PIP) $$(grep '^babel==' $<) </dev/null >&2
	@touch $@

# These run on Lambda's Python, and apart: SAM and ministack each pin their own botocore, and the
# runtime's folder holds nothing that could stand in for a package missing from the layer.
.venv-sam/.ready: PACKAGE := aws-sam-cli==1.170.0
.venv-runtime/.ready: PACKAGE := awslambdaric==4.2.3
.venv-ministack/.ready: PACKAGE = $(shell grep -E '^(ministack|aws-sam-translator)==' requirements-sandbox.txt)
.venv-%/.ready: VERSION = $(shell scripts/lambda-python)
.venv-%/.ready: Makefile requirements-sandbox.txt template.yaml
	@test -x $(@D)/bin/pip$(VERSION) || { python=$$(scripts/find-python $(VERSION)) && "$$python" -m venv --clear $(@D); }
	$(@D)/bin/python $(PIP) $(PACKAGE)
	@touch $@
