import json

from hypothesis import given
from hypothesis import strategies as st

from solo.storage.diff import patch_between, patched

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.text("ab", max_size=1),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text("abc", max_size=1), inner, max_size=3)
    ),
)


@given(VALUES, VALUES)
def test_a_patch_gives_the_wanted_value_with_its_keys_in_order(have, want):
    before, patch = json.dumps(have), json.loads(json.dumps(patch_between(have, want)))
    assert json.dumps(patched(have, patch)) == json.dumps(want)
    assert json.dumps(have) == before


def test_a_change_of_order_alone_is_kept():
    have, want = {"in": {"a": 1, "b": 2}}, {"in": {"b": 2, "a": 1}}
    assert list(patched(have, patch_between(have, want))["in"]) == ["b", "a"]
