import pytest

from pyclingo_glue.engines.sokoban import loading


@pytest.fixture(autouse=True)
def plain_unless_slow(request, monkeypatch):
    """Else a quick test would wait for the compiler whenever those before it had searched much."""
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")


@pytest.fixture
def compiled(plain_unless_slow, monkeypatch):
    """The search for the smallest board, as machine code."""
    monkeypatch.delenv("NUMBA_DISABLE_JIT", raising=False)
    loading.compiled(loading.COMPILED_BOARDS[0])
