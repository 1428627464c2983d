"""The group that a cover's motions generate, and the items that can break it."""

from collections.abc import Sequence

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.engines.exact_cover.tables import Tables

LARGEST_GROUP = 63  # a set of motions is one signed word

Permutation = tuple[int, ...]


def group_of(tables: Tables) -> list[Permutation]:
    """As permutations of the options, the identity first."""
    group = [tuple(range(len(tables.options)))]
    if not tables.motions:
        return group
    numbers = {tuple(features): option for option, features in enumerate(tables.options)}
    if len(numbers) < len(tables.options):
        raise InputError("with maps/3, no two options may have the same items and colours")
    generators, on_features = [], [tuple(range(tables.features))]
    for motion in map(tuple, tables.motions):
        if motion not in on_features:  # else it follows from those that were checked
            generators.append((motion, _on_options(motion, tables, numbers)))
            on_features = _closure(on_features[0], [each for each, _ in generators])
    return _closure(group[0], [each for _, each in generators])


def leading_items(tables: Tables, group: Sequence[Permutation]) -> dict[int, list[int]]:
    """The items that every motion keeps and that one option covers, each with its options.

    Such an item needs only one option of each orbit.
    """
    kept = range(tables.required) if len(group) > 1 else ()
    users: dict[int, list[int]] = {
        item: []
        for item in kept
        if tables.needs[item] == 1 and all(motion[item] == item for motion in tables.motions)
    }
    for option, features in enumerate(tables.options if users else ()):
        for item in users.keys() & features:
            users[item].append(option)
    return users


def _on_options(
    motion: Permutation, tables: Tables, numbers: dict[Permutation, int]
) -> Permutation:
    image_of = motion.__getitem__
    images = tuple(numbers.get(tuple(sorted(map(image_of, each))), -1) for each in tables.options)
    keeps_items = all(
        0 <= motion[item] < len(tables.needs)
        and tables.needs[motion[item]] == need
        and (motion[item] < tables.required) == (item < tables.required)
        for item, need in enumerate(tables.needs)
    )
    if not keeps_items or -1 in images or len(set(images)) < len(images):
        raise InputError("a motion of maps/3 is no symmetry: it must take options to options")
    return images


def _closure(identity: Permutation, generators: Sequence[Permutation]) -> list[Permutation]:
    group, known = [identity], {identity}
    for element in group:
        for generator in generators:
            if (product := tuple(map(generator.__getitem__, element))) not in known:
                known.add(product)
                group.append(product)
        if len(group) > LARGEST_GROUP:
            raise InputError(f"the motions of maps/3 make more than {LARGEST_GROUP} symmetries")
    return group
