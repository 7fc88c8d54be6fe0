// Dates as the reader would write them.

/** Rewrites the page's <time> elements in the reader's own time zone and manner. */
export function localiseDates() {
  for (const time of document.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    const now = new Date();
    time.textContent =
      date.toDateString() === now.toDateString()
        ? `Today, ${date.toLocaleTimeString([], { timeStyle: "short" })}`
        : date.toLocaleDateString([], {
            day: "numeric",
            month: "short",
            year: date.getFullYear() === now.getFullYear() ? undefined : "numeric",
          });
  }
}
