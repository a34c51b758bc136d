/* Search and filters over the events, which the page already lists in order of importance. */
"use strict";

const ORDERS = {
  newest: (a, b) => b.end.localeCompare(a.end),
  oldest: (a, b) => a.start.localeCompare(b.start),
};

driveList({
  records: Array.from(document.getElementById("results").children, (element) => ({
    ...element.dataset,
    words: `${element.firstElementChild.textContent} ${element.dataset.words}`,
    element,
  })),
  select: (events, { size, mark, order }) =>
    events.filter((event) => Number(event.size) >= Number(size) && (!mark || event.mark === mark)).sort(ORDERS[order] ?? (() => 0)),
  draw: (event) => event.element,
  describe: (events) => (events.length ? counted(events.length, "event") : "No events match."),
});
