PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL ?= $(BIN)/pip install

.PHONY: run test lint docs install

run: install
	$(BIN)/ldpc ask examples/heating-grant.md "Can I get the heating grant?" \
		--scenario "I rent my flat from the council." --answer "Are you 18 or over?=yes"

test: install
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist worksteal

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: install
	$(BIN)/python docs/make_commands.py > docs/commands.md

install: $(VENV)/.installed

$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) --constraint constraints.txt --editable ".[dev]"
	touch $@
