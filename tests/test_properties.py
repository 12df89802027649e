import re
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from bladebook.pipeline import read_and_link
from support import md, run_build, write_files

PIECES = [
    *"\n\n\n \t:#-*_`|\\<>[]{}()!&\"',.%/=?~\r\x00\x1b\ufeff\u2028é燕İ😀",
    *"---\n;[[;]];%%;<!--;-->;{=;```;> [!a];|-|\n;<b>;</a>;<a href=x>;&#0".split(";"),
    *'Ash Road;maneuvers;2;1d6;²;true;none;.md;.png;&a ;*a;"\\ud800";"\\0";  - '.split(";"),
]
KEYS = (
    "name slug aliases summary level type discipline disciplines classes prerequisites descriptors range "
    "color order explains progression swap recovery fields labels inputs values feats initiator_level "
    "level_table title base_url repository logo language weapons tags"
).split()
FILES = ["maneuvers/a.md", "disciplines/ash-road.md", "classes/c.md", "rules/r.md", "index.md", "site.yaml"]

noise = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
value = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)
front_matter = st.dictionaries(st.sampled_from(KEYS), value, max_size=3).map(
    lambda pairs: "".join(f"{key}: {text}\n" for key, text in pairs.items())
)


def built_from(files):
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder, "content"), {name: text.encode() for name, text in files.items()})
        built = run_build(Path(folder, "content"), Path(folder, "public"))
        return built, built.files()


@settings(max_examples=60)
@given(st.sampled_from(FILES), front_matter, noise)
def test_any_text_gives_a_site_or_a_located_message(file, front, body):
    built, files = built_from(
        {"maneuvers/b.md": md("discipline: Ash Road"), file: f"---\n{front}---\n{body}"}
    )
    if built.code:
        assert re.search(r"\.(md|yaml):\d+: error: .+\n(.+\n)? +fix = .+", built.messages)
    else:
        assert "index.html" in files


@settings(max_examples=500)
@given(noise, noise)
def test_a_word_in_a_body_is_kept_unless_it_is_in_a_note_a_link_or_an_error(before, after):
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), {"rules/a.md": f"Start {before} zebra {after}".encode()})
        outcome = read_and_link(Path(folder), drafts=False)
    may_hide = outcome.problems or any(mark in before for mark in ("%%", "<!--", "[[", "](", "```"))
    assert may_hide or "zebra" in outcome.compendium.bodies["rules/a.html"].html


SETTINGS = {
    "name": "Heron's Épée",
    "level": "3",
    "type": "boost",
    "discipline": "Ash Road",
    "range": "30 ft.",
}


@settings(max_examples=15)
@given(
    order=st.permutations(list(SETTINGS)),
    case=st.sampled_from([str.lower, str.upper, str.title]),
    quote=st.sampled_from(["", '"']),
    gap=st.sampled_from([" ", "   "]),
    newline=st.sampled_from(["\n", "\r\n", " \n"]),
    start=st.sampled_from(["", "\ufeff", "\n"]),
)
def test_harmless_changes_of_form_give_the_same_output(order, case, quote, gap, newline, start):
    clean = md("\n".join(f"{key}: {text}" for key, text in SETTINGS.items()), "One.\n\nTwo.")
    typed = md("\n".join(f"{case(key)}:{gap}{quote}{SETTINGS[key]}{quote}" for key in order), "One.\n\nTwo.")
    assert built_from({FILES[0]: start + typed.replace("\n", newline)})[1] == built_from({FILES[0]: clean})[1]
