/* Search and filters over the events, stories or bursts that the page already lists, the leading ones first. */
"use strict";

const list = document.getElementById("results");
const { noun, plural } = list.dataset;
const ORDERS = {
  newest: (a, b) => b.end.localeCompare(a.end),
  oldest: (a, b) => a.start.localeCompare(b.start),
};

driveList({
  records: Array.from(list.children, (element) => ({
    ...element.dataset,
    words: `${element.firstElementChild.textContent} ${element.dataset.words}`,
    element,
  })),
  select: (findings, { size, mark, languages, order }) =>
    findings
      .filter((finding) => Number(finding.languages) >= Number(languages ?? 0))
      .filter((finding) => Number(finding.size) >= Number(size ?? 0) && (!mark || finding.mark === mark))
      .sort(ORDERS[order] ?? (() => 0)),
  draw: (finding) => finding.element,
  describe: (findings) => (findings.length ? counted(findings.length, noun, plural) : `No ${plural} match.`),
});
