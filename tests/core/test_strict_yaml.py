import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyclingo_glue as glue
from pyclingo_glue.core.files import Source
from pyclingo_glue.core.strict_yaml import read_documents, write_document


def read(data):
    return list(read_documents(Source("f", data if isinstance(data, bytes) else data.encode())))


def fields(data):
    (document,) = read(data)
    return document.fields


def test_every_scalar_is_text():
    words = ["no", "on", "null", "010", "003020600", "1e3", "~"]
    assert fields(f"a: [{', '.join(words)}]") == {"a": words}


def test_a_drawing_whose_first_row_is_indented_is_read_whole():
    text = "level: |\n    ###\n  ###@#\n  #####\n# a comment\nnext: 1\n"
    assert fields(text) == {"level": "  ###\n###@#\n#####\n", "next": "1"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_editors_save_them(encoding, line_end):
    text = "a: e\u0301 \t\nb: |\n  x\n  y\nc: [1,\t2]".replace("\n", line_end)
    assert fields(text.encode(encoding)) == {"a": "é", "b": "x\ny\n", "c": ["1", "2"]}


def test_text_as_it_is_pasted():
    text = "```yaml\na:\u00a0x\ty\n\t\nb: |\n  1\t2\n```\n"
    assert fields(text) == {"a": "x y", "b": "1\t2\n"}


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("a: 1\na: 2", "f:2: 'a' is given twice"),
        ("a:\n  - ####", "f:2: no value here"),
        ("a:\n  - A B # C", "f:2: a # starts a comment"),
        ("name: Level #3", "f:1: a # starts a comment"),
        ("a: [p, ?, x]", "f:1: a key must be text"),
        ("a:\n  p . .\n  . x .", "f:2: this runs over several lines"),
        ("a: >\n  p .\n  . x", "f:1: > would join"),
        ("a: |\n####\n#@.#", "f:2: this row would be a comment"),
        ("a: |\n  ####\n#@$.#\n", "f:3: this row would be a comment"),
        ("a: &x 1", "f:1: quote text"),
        ("a: !!python/name:os.system x", "f:1: quote text"),
        ("a:\n\t- 1", "f:2: indent with spaces"),
        ("a: " + "[" * 5000, "f:1: nested more than"),
        ("a: 1\nb: [1", "f:2: not valid YAML"),
        ('a: "\\UFFFFFFFF"', "f:1: not valid YAML"),
        ("just words", "f:1: expected lines of the form"),
    ],
)
def test_what_yaml_would_silently_change_is_refused(text, error):
    (fault,) = read(text)
    assert str(fault).startswith(error)


@pytest.mark.parametrize(("data", "error"), [(b"a: 1\nb: \xe9", "UTF-8"), (b"a: 1\nb: \0", "NUL")])
def test_bytes_that_are_no_text(data, error):
    with pytest.raises(glue.InputError, match=f"f:2: .*{error}"):
        read(data)


def test_a_broken_document_spoils_no_other():
    first, broken, last = read("# title\n---\na: 1\n---\na: [\n---\n\na: 3\n---\n")
    assert (first.fields, last.fields, last.origin.lines[("a",)]) == ({"a": "1"}, {"a": "3"}, 8)
    assert isinstance(broken, glue.InputError)


TEXT = st.text("ab #-:\n'\"\\|é\t\x1b\x85\u2028&*!.[,", max_size=12)


@given(st.dictionaries(st.sampled_from("abc"), TEXT | st.lists(TEXT, max_size=3), min_size=1))
def test_what_is_written_is_read_back(written):
    assert fields(write_document(written)) == written
