PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: demo test lint lexicons

demo: $(VENV)/has-mine
	$(BIN)/sentplan download en
	mkdir -p build
	$(BIN)/sentplan mine examples/synthetic_reviews.csv --domain restaurant -o build/demo.xml
	$(BIN)/sentplan inspect build/demo.xml
	$(BIN)/sentplan inspect build/demo.xml --html build/demo.html
	$(BIN)/sentplan say build/demo.xml 'inform(name=Babbo, food_quality=5, service=2, atmosphere=4)' -n 3

test: lint
	$(BIN)/sentplan download en
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lexicons: $(VENV)/has-mine
	$(BIN)/sentplan download en
	for source in lexicons/*/??.yaml; do $(BIN)/sentplan build $$source -o $${source%.yaml}.xml || exit; done

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-%: setup.cfg | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
