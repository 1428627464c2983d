import json
import shlex

import pytest


@pytest.fixture
def suite(write):
    """Writes a suite over these instances. JSON is YAML too."""

    def make(instances, contenders, **settings):
        write("instances.yaml", "---\n".join(instances))
        fields = {"instances": ["instances.yaml"], "contenders": contenders, **settings}
        return write("suite.yaml", json.dumps(fields))

    return make


@pytest.fixture
def saying():
    """A contender that always prints the same answer."""
    return lambda **answer: {"command": f"echo {shlex.quote(json.dumps(answer))} # {{instance}}"}
