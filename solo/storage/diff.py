"""The difference between two JSON values. Order is kept, in mappings too: it decides what is drawn next."""

from typing import Any

# A patch is [REPLACE, value], [MAPPING, changed, dropped, order or None] or [SEQUENCE, changed, length].
Patch = list[Any]
_REPLACE, _MAPPING, _SEQUENCE = range(3)


def _differs(have: Any, want: Any) -> bool:
    """`==` would pass over a change in the order of a mapping's keys."""
    if type(have) is not type(want) or have != want:
        return True
    return isinstance(have, dict | list) and repr(have) != repr(want)


def patch_between(have: Any, want: Any) -> Patch:
    if isinstance(have, dict) and isinstance(want, dict):
        changed = {
            key: patch_between(have.get(key), value)
            for key, value in want.items()
            if key not in have or _differs(have[key], value)
        }
        dropped = [key for key in have if key not in want]
        natural = [*(key for key in have if key in want), *(key for key in want if key not in have)]
        return [_MAPPING, changed, dropped, None if natural == list(want) else list(want)]
    if isinstance(have, list) and isinstance(want, list):
        padded = have + [None] * (len(want) - len(have))
        places = (at for at, value in enumerate(want) if _differs(padded[at], value))
        return [_SEQUENCE, [[at, patch_between(padded[at], want[at])] for at in places], len(want)]
    return [_REPLACE, want]


def patched(have: Any, patch: Patch) -> Any:
    """Leaves `have` as it was."""
    if patch[0] == _MAPPING:
        _, changed, dropped, order = patch
        mapping = {key: value for key, value in have.items() if key not in dropped}
        mapping |= {key: patched(have.get(key), inner) for key, inner in changed.items()}
        return {key: mapping[key] for key in order} if order else mapping
    if patch[0] == _SEQUENCE:
        _, changed, length = patch
        sequence = (have + [None] * (length - len(have)))[:length]
        for at, inner in changed:
            sequence[at] = patched(sequence[at], inner)
        return sequence
    return patch[1]
