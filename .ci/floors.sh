#!/usr/bin/env bash
# Runs a quick subset of the tests with every dependency at the floor that pyproject.toml states.
# The one argument is a folder to make the venv in.
set -euo pipefail
cd "$(dirname "$0")/.."
python3 -m venv "$1"
"$1/bin/python" - >"$1/floors.txt" <<'PYTHON'
import tomllib

with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)["project"]
for requirement in project["dependencies"] + project["optional-dependencies"]["bdd"]:
    assert ">=" in requirement, f"{requirement} states no floor"
    print(requirement.replace(">=", "=="))
PYTHON
"$1/bin/python" -m pip install --quiet --constraint "$1/floors.txt" --editable ".[test]"
"$1/bin/python" -m pytest --quiet tests/cli tests/bdd tests/thread/test_encoding.py \
    tests/web/test_api.py tests/web/test_server.py tests/test_documents.py tests/test_promises.py
