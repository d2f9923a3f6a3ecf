"""The quick reading of a file agrees with the full one, or leaves the file to it."""

import pytest

from solo.content.validation import load
from solo.content.yaml_file import ContentError, read_if_plain, read_yaml
from solo.support.paths import content_root


def test_both_readings_agree_on_the_bundled_rules():
    for path in (content_root() / "rules").rglob("*.yaml"):
        assert read_if_plain(path) == read_yaml(path).data, path


@pytest.mark.parametrize(
    "second", ["a: two", "b: *other", "{{ b }}: two", "b: ]two", "b: [two]", "---\nb: two"], ids=range(6)
)
def test_a_mistake_is_still_placed_on_its_line(tmp_path, second):
    path = tmp_path / "words.yaml"
    path.write_text(f"a: one\n{second}", encoding="utf-8")
    with pytest.raises(ContentError) as raised:
        load(path, dict[str, str])
    assert raised.value.problems[0].line == 2
