"""Reads a class's level table, swap, recovery and own inputs."""

from collections.abc import Mapping

from bladebook.formula import Tree
from bladebook.model import Advancement, Recovery, Settings, Swap
from bladebook.read.values import Values


def read_advancement(values: Values, variables: Mapping[str, str]) -> Advancement | None:
    table = values.nested("progression", "progression: {known: [3, 4], readied: [3, 3], stances: [1, 1]}")
    if not table:
        return None
    known, readied, stances, granted = (
        table.totals(key) for key in ("known", "readied", "stances", "granted")
    )
    table.finish(foreign=False)
    lengths = {len(column) for column in (known, readied, stances, granted) if column}
    if not known or len(lengths) > 1:
        message = "`progression` needs `known`, and lists of the same length"
        counts = (
            f"known has {len(known)}, readied {len(readied)}, stances {len(stances)}, granted {len(granted)}"
        )
        values.log.error(table.line, message, f"Give one number for each class level: {counts}.")
    return Advancement(
        known=known,
        readied=readied or known,
        stances=stances or (0,) * len(known),
        granted=granted,
        chosen_grants=values.whole("chosen_grants") or 0,
        swap=_read_swap(values),
        two_stances_at=values.whole("two_stances_at", 1),
        recovery=tuple(
            _read_recovery(label, record, variables, bool(granted))
            for label, record in values.records("recovery", "label")
        ),
    )


def read_class_inputs(values: Values, settings: Settings) -> tuple[tuple[str, Tree], ...]:
    """They are worked out before anything else, so they may use only inputs and levels."""
    if not (given := values.nested("inputs", "inputs: {initiation modifier: Wisdom modifier}")):
        return ()
    later = {"initiator-level", *(value.id for value in settings.values)}
    variables = {name: id_ for name, id_ in settings.variables.items() if id_ not in later}
    trees = [(box.id, given.formula(given.located(box.name, box.id), variables)) for box in settings.inputs]
    given.finish(foreign=False)
    return tuple((id_, tree) for id_, tree in trees if tree is not None)


def _read_swap(values: Values) -> Swap | None:
    if not (swap := values.nested("swap", "swap: {by: class level, from: 4, every: 2}")):
        return None
    by_class = swap.choice("by", ("class level", "initiator level")) == "class level"
    result = Swap(
        "class" if by_class else "initiator", swap.whole("from", 1) or 1, swap.whole("every", 1) or 1
    )
    swap.finish(foreign=False)
    return result


def _read_recovery(label: str, record: Values, variables: Mapping[str, str], draws: bool) -> Recovery:
    note = record.text("note")
    recover = record.located("recover")
    if not recover:
        fix = "Add `recover: 1`, `recover: all` or a formula."
        record.log.error(record.line, f'the recovery "{label}" does not say what it recovers', fix)
    elif recover.text.lower() == "all":
        return Recovery(label, note, "all")
    elif recover.text.lower() == "redraw":
        if not draws:
            fix = "Add `granted` to its progression, or write `recover: all`."
            record.log.error(recover.line, "only a class with granted maneuvers can `redraw`", fix)
        return Recovery(label, note, "redraw")
    return Recovery(label, note, record.formula(recover, variables) or 0)
