import pytest

from bladebook.formula import FormulaError, parse

NAMES = {"initiator level": "il", "T": "tier", "hit-dice": "hd"}
IL, TIER = ("name", "il"), ("name", "tier")


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("1d6 + your Initiator Level", ("+", ("dice", 1, 6), IL)),
        ("half your initiator level (minimum 1)", ("max", ("/", IL, 2), 1)),
        ("d6 + initiator level (maximum +5)", ("+", ("dice", 1, 6), ("min", IL, 5))),
        ("T / 2 (rounded down) (min 1) (max 5)", ("min", ("max", ("/", TIER, 2), 1), 5)),
        ("2d10(T)", ("*", ("dice", 2, 10), TIER)),
        ("1 + 2 × 3", ("+", 1, ("*", 2, 3))),
        ("min(1, 2, T)", ("min", ("min", 1, 2), TIER)),
        ("hit-dice - T-1", ("-", ("-", ("name", "hd"), TIER), 1)),
    ],
)
def test_a_formula_becomes_a_tree(text, tree):
    assert parse(text, NAMES) == tree


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1 +",
        "(1",
        "1 1",
        "alert(1)",
        "1d6 / 2",
        "1d6 * 1d6",
        "min(1d6, 2)",
        "1 / 0",
        "1/2 * T",
        "T * (3/2)",
        "(" * 150,
        "1+" * 150,
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises(FormulaError):
        parse(text, NAMES)
