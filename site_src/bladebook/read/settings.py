"""Reads a ruleset's settings from the front matter of its index.md."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from bladebook import formula
from bladebook.model import Feat, Field, Input, Settings, Text, Value
from bladebook.names import fold, slugify
from bladebook.read.values import Values

BUILT_IN_FIELDS = (
    Field("level", "Level", column=True, filter=True),
    Field("type", "Type", column=True, filter=True),
    Field("descriptors", "Descriptors", filter=True),
    Field("action", "Action", column=True, filter=True),
    Field("range", "Range"),
    Field("target", "Target"),
    Field("area", "Area"),
    Field("duration", "Duration"),
    Field("save", "Saving throw", filter=True),
    Field("magical", "Magical"),
)
_SYNONYMS = {
    "descriptors": ("descriptor",),
    "action": ("initiation action", "initiation"),
    "target": ("targets",),
    "save": ("saving throw", "saving throws"),
}
_RELATIONS = {"discipline": "Discipline", "classes": "Classes", "prerequisites": "Prerequisites"}
_PAGE_KEYS = (
    "name title summary description aliases slug source tags class draft private publish published "
    "unverified autolink unlinked"
).split()
_USUAL_INITIATOR_LEVEL = "class level + (character level - class level) / 2"
_OTHER_LEVELS = Input("other", "other levels", "Levels in other classes", levels=True)


def read_settings(values: Values) -> Settings:
    labels = _read_labels(values)
    fields = [replace(field, label=labels[field.key]) for field in BUILT_IN_FIELDS] + _read_fields(values)
    initiator_level = values.located("initiator_level")
    has_initiator_level = not initiator_level or initiator_level.text.lower() != "none"

    names = ["initiator level"] * has_initiator_level + ["class level", "character level"]
    variables = {name: slugify(name) for name in names}
    inputs = [_read_input(name, record, variables) for name, record in values.records("inputs")]
    wants_calculator = bool(inputs)
    if not inputs and has_initiator_level:
        inputs = [(_OTHER_LEVELS, None)]
        variables |= {_OTHER_LEVELS.id: _OTHER_LEVELS.id, _OTHER_LEVELS.name: _OTHER_LEVELS.id}
    derived = [_read_value(name, record, variables) for name, record in values.records("values")]

    # Formulas are parsed last, since each may use any of the names.
    settings = Settings(
        fields=tuple(_with_spellings(field, fields) for field in fields),
        labels=labels | {field.key: field.label for field in fields},
        inputs=tuple(replace(box, default=values.formula(default, variables)) for box, default in inputs),
        values=tuple(Value(id_, name, values.formula(text, variables) or 0) for id_, name, text in derived),
        variables=variables,
        initiator_level=_read_initiator_level(values, initiator_level, variables)
        if has_initiator_level
        else None,
        level_table=values.totals("level_table"),
        highest_level=values.formula(values.located("highest_level"), variables),
        feats=tuple(_read_feat(name, record) for name, record in values.records("feats")),
        wants_calculator=wants_calculator,
    )
    _refuse_circles(settings, {id_: text.line for id_, _, text in derived if text}, values)
    return settings


def _refuse_circles(settings: Settings, lines: dict[str, int], values: Values) -> None:
    trees = {value.id: value.formula for value in settings.values} | {
        "initiator-level": settings.initiator_level or 0
    }
    try:
        TopologicalSorter({id_: sorted(formula.names_in(tree)) for id_, tree in trees.items()}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        line = next(lines[id_] for id_ in circle if id_ in lines)
        values.log.error(
            line,
            f"the formulas go in a circle: {' uses '.join(circle)}",
            "Work one of them out from inputs alone.",
        )


def _read_labels(values: Values) -> dict[str, str]:
    labels = {field.key: field.label for field in BUILT_IN_FIELDS} | _RELATIONS
    if given := values.nested("labels", "labels: {action: Initiation action}"):
        labels = {key: given.text(key) or label for key, label in labels.items()}
        given.finish(foreign=False)
    return labels


def _read_fields(values: Values) -> list[Field]:
    taken = {field.key for field in BUILT_IN_FIELDS} | {*_RELATIONS, *_PAGE_KEYS}
    fields = []
    for name, record in values.records("fields"):
        if (key := slugify(name)) in taken:
            fix = "Remove it here, or give it another name. `labels` renames a built-in field."
            values.log.error(record.line, f'"{name}" is already a key', fix)
        taken.add(key)
        fields.append(
            Field(key, name, record.flag("column") is not False, record.flag("filter") is not False)
        )
    return fields


def _with_spellings(field: Field, fields: list[Field]) -> Field:
    keys = {each.key for each in fields}
    others = (name for name in (field.label, *_SYNONYMS.get(field.key, ())) if slugify(name) not in keys)
    return replace(field, spellings=(field.key, *others))


def _declare(name: str, record: Values, variables: dict[str, str]) -> str:
    """Adds an input's or a value's names to `variables`, and gives its id."""
    id_ = slugify(record.text("id") or name)
    taken = {fold(known) for known in variables}
    for spelling in filter(None, (name, id_, record.text("symbol"))):
        if fold(spelling) in taken:
            record.log.error(record.line, f'formulas already use the name "{spelling}"', "Choose another.")
        variables[spelling] = id_
    return id_


def _read_input(name: str, record: Values, variables: dict[str, str]) -> tuple[Input, Text | None]:
    checkbox = bool(record.flag("checkbox"))
    least = record.whole("min", -999_999) or 0
    most = record.whole("max", least)
    box = Input(
        id=_declare(name, record, variables),
        name=name,
        label=record.text("label") or name[0].upper() + name[1:],
        help=record.text("help"),
        min=0 if checkbox else least,
        max=1 if checkbox else max(least, 99) if most is None else most,
        levels=bool(record.flag("levels")),
        checkbox=checkbox,
        optional=bool(record.flag("optional")),
    )
    return box, record.located("default")


def _read_value(name: str, record: Values, variables: dict[str, str]) -> tuple[str, str, Text | None]:
    if not (text := record.located("formula")):
        record.log.error(
            record.line, f'the value "{name}" has no formula', "Add one, like `formula: rank / 5`."
        )
    return _declare(name, record, variables), name, text


def _read_initiator_level(
    values: Values, text: Text | None, variables: dict[str, str]
) -> formula.Tree | None:
    others = {name: id_ for name, id_ in variables.items() if id_ != "initiator-level"}
    return values.formula(text or Text(_USUAL_INITIATOR_LEVEL, 1), others)


def _read_feat(name: str, record: Values) -> Feat:
    return Feat(
        id=slugify(name),
        name=name,
        teaches="stance" if record.choice("teaches", ("maneuver", "stance")) == "stance" else "maneuver",
        limit=record.whole("limit", 1),
        known_discipline=bool(record.flag("known_discipline")),
    )
