"""Seeded properties of routes, slots and encounters."""

import pytest


@pytest.fixture
def check(modules):
    def check(name, *arguments):
        result = modules.evaluate(
            """async ([name, args]) =>
                 (await import("./tests/browser/planner_properties.js"))[name](...args)""",
            [name, arguments],
        )
        assert result["wrong"] == []
        return result

    return check


@pytest.mark.parametrize(("ruleset", "routes"), [("blade-magic", 600), ("martial-arts", 300)])
def test_every_route_is_legal_and_certain_for_every_bundled_class_and_maneuver(
    modules, check, site, ruleset, routes
):
    tool = modules.context.new_page()
    tool.goto(f"{site}{ruleset}/planner.html")
    tool.locator("#tool").wait_for()
    data = tool.evaluate(
        """(ruleset) => Promise.all(["settings", "maneuvers"].map((name) =>
             [...bladebookData].find(([address]) => address.endsWith(`/${name}/${ruleset}.js`))[1]))""",
        ruleset,
    )
    assert check("everyRouteIsLegal", *data)["routes"] > routes


def test_every_route_is_legal_in_a_ruleset_with_tangled_prerequisites(check):
    assert check("everyTangledRouteIsLegal", 200, 2)["routes"] > 150


def test_earliest_levels_match_an_exhaustive_search_with_and_without_feats(check):
    covered = check("routesMatchBruteForce", 100)
    assert min(covered["never"], covered["swaps"], covered["feats"]) > 50


def test_a_slot_offers_exactly_what_the_legality_check_accepts(check):
    assert check("slotsOfferWhatIsLegal", 100)["offered"] > 1000


def test_an_encounter_never_loses_or_doubles_a_maneuver(check):
    assert check("encountersKeepEveryManeuver", 200)["rounds"] > 2000
