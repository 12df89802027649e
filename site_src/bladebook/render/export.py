"""compendium.json, for bots and virtual tabletops. docs/compendium-json.md is its contract."""

import io

from bladebook.compendium import Body, Compendium
from bladebook.model import Page
from bladebook.render.data import as_json, requirement_data
from bladebook.render.relations import Relations
from bladebook.render.views import field_texts

FORMAT = 1


def export_ruleset(compendium: Compendium, relations: Relations, base_url: str) -> bytes:
    ruleset = relations.ruleset
    export: dict[str, object] = {
        "format": FORMAT,
        "base_url": base_url or None,
        "id": ruleset.id,
        "name": ruleset.home.name,
        "address": ruleset.home.address,
        "labels": ruleset.settings.labels,
        "entries": [],
    }
    # Entry by entry, since a large site's file would otherwise be in memory three times over.
    file = io.BytesIO()
    file.write(as_json(export).removesuffix("]}").encode())
    for index, page in enumerate(ruleset.pages[1:]):
        file.write(
            b"," * bool(index) + as_json(_entry(page, compendium.bodies[page.address], relations)).encode()
        )
    file.write(b"]}")
    return file.getvalue()


def _entry(page: Page, body: Body, relations: Relations) -> dict[str, object]:
    entry: dict[str, object] = {
        "kind": page.kind,
        "slug": page.slug,
        "name": page.name,
        "address": page.address,
        "summary": page.summary,
        "aliases": [alias.text for alias in page.aliases],
        "tags": page.tags,
        "source": page.source,
        "unverified": page.unverified,
        "color": relations.ruleset.color_of(page),
        "fields": {key: text for key, text in field_texts(body).items() if key != "prerequisites"},
        "html": body.html,
        "links": list(dict.fromkeys(link.address for link in body.links)),
    }
    others = [other.slug for other in relations.access.get(page.address, ())]
    if maneuver := relations.ruleset.maneuvers.get(page.address):
        entry["level"] = page.level
        entry["discipline"] = maneuver.discipline and maneuver.discipline.slug
        entry["classes"] = [adept.slug for adept in maneuver.classes]
        entry["prerequisites"] = [requirement_data(need) for need in maneuver.requirements]
    elif page.kind == "discipline":
        entry["classes"] = others
    elif page.kind == "class":
        entry["disciplines"] = others
        table = page.advancement
        columns = ("known", "readied", "stances", "granted")
        entry["progression"] = table and {column: getattr(table, column) for column in columns}
    return entry
