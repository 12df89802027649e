import pytest

from support import md

MANEUVER = {"maneuvers/a.md": md("level: 1")}


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("site.yaml", "title: A\nbase_url: example.org", "site.yaml:2: error: `base_url` must be a full web"),
        ("site.yaml", "title: A: B", "site.yaml:1: error: this line of the settings cannot be read"),
        ("site.yaml", "titel: A", "Did you mean `title`?"),
        ("site.yaml", "language: <en>", "must be a language code"),
        ("site.yaml", "repository: javascript:alert(1)", "must be a repository's web address"),
        ("site.yaml", "logo: ../../logo.png", "is not in the content folder"),
        ("site.yaml", "draft: true", "would not hide the site"),
        ("index.md", md("initiator_level: class levle / 2"), 'Did you mean "class level"?'),
        ("index.md", md("initiator_level: 1d6"), "index.md:2: error: this formula must give a plain number"),
        ("index.md", md("level_table: [3, 1]"), "running totals"),
        ("index.md", md("level_table: [1, x]"), "`level_table` must be a list of whole numbers"),
        ("index.md", md("inputs: [{name: a, min: 5, max: 1}]"), "`max: 5`"),
        ("index.md", md("values: [{name: a, formula: a + 1}]"), "circle: a uses a"),
        ("index.md", md("initiator_level: a\nvalues: [{name: a, formula: initiator level}]"), "circle"),
        ("index.md", md("values:\n  - {name: a, formula: min(1, 5)}"), 'a comma cuts "5)" off'),
        ("classes/c.md", md("progression:\nknown: [1]"), "c.md:3: error: `known` is not inside"),
        ("index.md", md("fields: [Range]"), '"Range" is already a key'),
        ("index.md", md("inputs:\n  - {name: rank, mxa: 3}"), "index.md:3: warning: `mxa`"),
        ("index.md", md("inputs:\n  - {label: Rank}"), "has no `name`"),
        ("index.md", md("inputs: [rank, Rank]"), 'already use the name "Rank"'),
        ("index.md", md("values: [tier]"), "has no formula"),
        ("index.md", md("feats: [{name: A, teaches: spell}]"), "must be maneuver or stance"),
        ("index.md", md("color: red; background: url(x)").replace("d: u", "d:u"), "must be a hex color"),
        ("classes/c.md", md("progression: {known: [1, 2], readied: [1]}"), "lists of the same length"),
        ("classes/c.md", md("progression: 3"), "must be a group of settings"),
        ("classes/c.md", md("progression: {known: [1]}\nrecovery: [Rest]"), "does not say what it recovers"),
        (
            "classes/c.md",
            md("progression: {known: [1]}\nrecovery: {label: A, recover: redraw}"),
            "can `redraw`",
        ),
        ("classes/other.md", "", "a class and a calculator input are both"),
        ("game/rules/a.md", "", "is a ruleset, and also holds"),
    ],
)
def test_a_mistake_in_the_settings_is_located_and_explained(build, file, text, message):
    built = build({**MANEUVER, file: text}, "--strict")
    assert built.code == 1
    assert message in built.messages


def test_settings_may_be_typed_as_in_front_matter_or_a_books_table(build):
    files = {
        "site.yaml": "---\ntitle: Mine\n---\n",
        "classes/c.md": md("progression: {known: 3 4, stances: [—, 1]}"),
    }
    built = build(MANEUVER | files, "--strict")
    assert built.messages == ""
    assert '"known":[3,4],"readied":[3,4],"stances":[0,1]' in built.read("compendium.json")


def test_a_declared_field_shows_like_a_built_in_one(build):
    built = build(
        {
            "index.md": md("fields: [Heat cost]\nlabels: {level: Rank}"),
            "maneuvers/a.md": md("heat_cost: 2 sparks\nrank: 4"),
        },
        "--strict",
    )
    assert "Rank 4 Heat cost 2 sparks" in built.words("maneuvers/a.html")


def test_a_game_without_levels_or_classes_has_no_tools_for_them(build):
    files = build({"maneuvers/a.md": "Hit."}).files()
    assert not {"calculator.html", "planner.html", "tracker.html", "rules.html"} & files.keys()


def test_a_misnamed_folder_gets_the_right_name(build):
    assert 'Rename the folder "_maneuvers" to "maneuvers"' in build({"_maneuvers/a.md": ""}).messages


def test_two_ruleset_folders_with_one_address_are_an_error(build):
    assert (
        "would have the same address" in build({"My Game/rules/a.md": "", "my-game/rules/a.md": ""}).messages
    )
