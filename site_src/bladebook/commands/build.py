"""`bladebook build` and `bladebook check`."""

from collections import Counter
from pathlib import Path

from bladebook import progress
from bladebook.compendium import Compendium
from bladebook.model import FOLDERS
from bladebook.pipeline import read_and_link
from bladebook.problems import Problem, Refusal, has_errors
from bladebook.read.site import as_base_url
from bladebook.render.renderer import Renderer
from bladebook.render.whole_site import Nowhere, render_site
from bladebook.report import count, print_problems
from bladebook.write import Output


def build(content: Path, out: Path | None, base_url: str, strict: bool) -> int:
    """With no `out`, it only checks."""
    progress.restart_clock()
    problems: list[Problem] = []
    try:
        made = _run(content, out, base_url, problems)
    except Refusal as refusal:
        problems.append(refusal.problem)
        made = ""
    print_problems(problems)
    tally = Counter(problem.severity for problem in problems)
    faults = " and ".join(count(tally[kind], kind) for kind in ("error", "warning") if tally[kind])
    if not made:
        print(f"{'Stopped' if out else 'Checked'}, with {faults}.")
        return 1
    made += f" in {progress.elapsed():.1f} s" + (f", with {faults}." if faults else ".")
    print(f"Built {made} Open {out / 'index.html'}" if out else f"Checked {made}")
    return int(strict and bool(faults))


def _run(content: Path, out: Path | None, base_url: str, problems: list[Problem]) -> str:
    """What it made; nothing after an error."""
    if base_url and not as_base_url(base_url):
        fix = "Write it like `https://you.github.io/my-site`."
        raise Refusal("--base-url", 0, f'"{base_url}" is not a full web address', fix)
    output = Output(out, content) if out else None
    outcome = read_and_link(content, drafts=False)
    problems += outcome.problems
    renderer = Renderer(outcome.compendium, as_base_url(base_url) or outcome.compendium.content.site.base_url)
    problems += renderer.templates.problems()
    if has_errors(problems):
        return ""
    if output:
        with output.open():
            output.commit(render_site(renderer, output))
    elif outcome.compendium.content.templates:  # only these can fail on content that has passed
        render_site(renderer, Nowhere())
    return describe_pages(outcome.compendium)


def describe_pages(compendium: Compendium) -> str:
    kinds = Counter(page.kind for page in compendium.pages.values())
    return ", ".join(count(kinds[kind], kind) for kind in FOLDERS if kinds[kind]) or "an empty site"
