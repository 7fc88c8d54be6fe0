// Keeps a list on the page in step with its items.

/**
 * Shows one row for each item. A row whose item is unchanged is left alone, and so keeps the focus.
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} draw
 */
export function showRows(list, items, draw) {
  const keys = items.map((item) => JSON.stringify(item));
  const rows = () => /** @type {HTMLElement[]} */ ([...list.children]);
  for (const row of rows()) if (!keys.includes(row.dataset.key ?? "")) row.remove();
  items.forEach((item, index) => {
    const row = rows().find((row) => row.dataset.key === keys[index]) ?? draw(item);
    row.dataset.key = keys[index];
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
}
