// The reader's choice of light or dark.
import { storageKey } from "./place.js";

const key = storageKey("theme");
const { dataset } = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");

export function applyStoredTheme() {
  try {
    dataset.theme = localStorage.getItem(key) ?? "";
  } catch {
    // With storage blocked, the system's theme applies.
  }
}

/** @param {HTMLElement} button */
export function connectThemeButton(button) {
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : systemDark.matches);
  const show = () => button.setAttribute("aria-pressed", String(isDark()));
  button.addEventListener("click", () => {
    // Going back to the system's theme follows the system again.
    dataset.theme = isDark() !== systemDark.matches ? "" : isDark() ? "light" : "dark";
    show();
    try {
      localStorage.setItem(key, dataset.theme);
    } catch {
      // The choice then lasts for this page.
    }
  });
  systemDark.addEventListener("change", show);
  show();
}
