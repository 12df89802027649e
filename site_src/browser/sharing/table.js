// Writes a table for chat, which has none: in aligned columns if it is narrow, else as a list.
import { inlineMarkdown, plainText } from "./inline.js";

// What a code block shows without wrapping, in a chat window of modest width.
const WIDEST = 56;

/** @param {HTMLTableCellElement[][]} rows */
function asColumns(rows) {
  const texts = rows.map((cells) => cells.map(plainText));
  /** @param {number} column */
  const width = (column) => Math.max(...texts.map((row) => row[column]?.length ?? 0));
  return texts.map((row) =>
    row
      .map((text, column) => text.padEnd(width(column)))
      .join("  ")
      .trimEnd(),
  );
}

/** @param {HTMLTableCellElement[][]} rows */
function asList(rows) {
  const hasHeadings = rows.length > 1 && rows[0].every((cell) => cell.matches("th"));
  const labels = hasHeadings ? rows[0].map((cell) => inlineMarkdown(cell.childNodes)) : [];
  return rows.slice(hasHeadings ? 1 : 0).map((cells) => {
    const values = cells.map((cell, column) => {
      const value = inlineMarkdown(cell.childNodes).replaceAll("\n", " ");
      return value && labels[column] ? `${labels[column]}: ${value}` : value;
    });
    return `- ${values.filter(Boolean).join(" · ")}`;
  });
}

/** @param {HTMLTableElement} table */
export function tableMarkdown(table) {
  const rows = [...table.rows].map((row) => [...row.cells]);
  const columns = asColumns(rows);
  const lines = columns.every((line) => line.length <= WIDEST) ? ["```", ...columns, "```"] : asList(rows);
  return (table.caption ? [inlineMarkdown([table.caption]), ...lines] : lines).join("\n");
}
