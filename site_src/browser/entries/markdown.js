// Loaded by "Copy as Markdown", which takes the converter from this script's element.
import { entryAsMarkdown } from "../sharing/markdown.js";

Object.assign(document.currentScript ?? {}, { data: entryAsMarkdown });
