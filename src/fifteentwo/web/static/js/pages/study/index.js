// Draws the cards on the study page.

import { cardBack, cardFace } from "../../ui/cards.js";
import { fill } from "../../ui/dom.js";

for (const row of document.querySelectorAll("[data-cards]")) {
  const cards = row.getAttribute("data-cards")?.split(" ") ?? [];
  fill(
    row,
    cards.map((card) => (card === "?" ? cardBack() : cardFace(card))),
  );
}
