from random import Random

import pytest

from survival.engine.amending import amended


@pytest.mark.parametrize("size", [0, 99, 101, 2000])
def test_it_is_what_a_copied_dict_would_be_and_leaves_every_earlier_one_alone(size):
    rng = Random(size)
    plain = mapping = dict.fromkeys(rng.sample(range(5000), size), 0)
    versions = []
    for turn in range(300):
        changes = {rng.randrange(5000): turn for _ in range(rng.randrange(4))}
        plain, mapping = {**plain, **changes}, amended(mapping, changes)
        versions.append((plain, mapping, list(changes)))
        changes.clear()
    for plain, mapping, changed in versions:
        assert list(mapping.items()) == list(plain.items())
        assert (list(mapping), list(mapping.values())) == (list(plain), list(plain.values()))
        assert len(mapping) == len(plain)
        assert plain == mapping
        for key in (*changed, *rng.sample(range(5000), 5)):
            assert (key in mapping, mapping.get(key, "none")) == (
                key in plain,
                plain.get(key, "none"),
            )
            assert key not in plain or mapping[key] == plain[key]
    with pytest.raises(KeyError):
        mapping[-1]
