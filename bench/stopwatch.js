// Runs in each measured page, and notes when things happen there.
const marks = { key: 0, input: 0, result: 0, painted: [] };
globalThis.marks = marks;

const afterPaint = (note) => requestAnimationFrame(() => setTimeout(note));

addEventListener("keydown", (event) => (marks.key ||= event.timeStamp), true);
addEventListener("input", (event) => (marks.input ||= event.timeStamp), true);

for (const type of ["click", "input"]) {
  addEventListener(
    type,
    async (event) => {
      await new Promise((resolve) => setTimeout(resolve));
      // A search is done when its list stops being busy; any other action, at the next paint.
      while (document.querySelector("dialog[open] ol[aria-busy=true]")) {
        await new Promise((resolve) => setTimeout(resolve));
      }
      afterPaint(() => marks.painted.push(performance.now() - event.timeStamp));
    },
    true,
  );
}

new MutationObserver(() => {
  if (document.querySelector("form.search ol a")) marks.result ||= performance.now();
}).observe(document, { childList: true, subtree: true });
