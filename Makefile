PYTHON ?= python3
BIN := .venv/bin
GLUE := $(BIN)/pyclingo-glue

.PHONY: demo test test-slow lint generated

demo: .venv/product
	$(GLUE) solve instances/latin/knuth-5.yaml -n 0
	$(GLUE) solve instances/tiles/hundespiel.yaml
	$(GLUE) solve instances/sokoban/microban.xsb --only 3
	$(GLUE) solve instances/reversi/wipeout.yaml
	$(GLUE) solve instances/packing/chessboard-with-a-hole.yaml
	$(GLUE) solve instances/cube/as-seen.yaml

test: .venv/tools
	$(BIN)/pytest -n auto --dist worksteal

test-slow: .venv/tools
	$(BIN)/pytest -n auto --dist worksteal -m slow

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Rewrites the JSON Schema, the README's pictures, and each instances/KIND/NAME.lp from its NAME.yaml.
generated: .venv/product
	$(GLUE) schema > docs/instance.schema.json
	$(GLUE) solve instances/latin/knuth-7.yaml --picture docs/pictures/latin.svg
	$(GLUE) solve instances/tiles/hundespiel.yaml --picture docs/pictures/tiles.svg
	$(GLUE) solve instances/sokoban/microban-1.yaml --picture docs/pictures/sokoban.svg
	$(GLUE) solve instances/reversi/wipeout.yaml --picture docs/pictures/reversi.svg
	$(GLUE) solve instances/queens/two-queens-placed.yaml --picture docs/pictures/queens.svg
	for twin in instances/*/*.lp; do $(GLUE) facts $${twin%.lp}.yaml > $$twin; done

.venv/product: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q pyclingo_glue
	touch $@

.venv/tools: .venv/product
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
