/* What the lists share: a form whose state is kept in the page's address. */
"use strict";

const PAGE_SIZE = 100;

/** Text as a search compares it, without case or accents. */
function fold(text) {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/đ/g, "d").replace(/ı/g, "i");
}

function counted(number, noun, plural = `${noun}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}

/**
 * Keep #results in step with #filters. Each record has `words`, `start` and `end`.
 * `select(records, values)` applies the list's own fields, `draw` gives a record's element, `describe` the count.
 */
function driveList({ records, select, draw, describe }) {
  const [form, results, more, status, clear] = ["filters", "results", "more", "status", "clear"].map((id) =>
    document.getElementById(id),
  );
  const address = new URLSearchParams(location.search);
  let found = [];

  function showMore() {
    const shown = results.children.length;
    results.append(...found.slice(shown, shown + PAGE_SIZE).map(draw));
    more.hidden = results.children.length === found.length;
  }

  function update() {
    const values = Object.fromEntries(new FormData(form));
    const words = fold(values.q).split(/\s+/).filter(Boolean);
    const matches = (record) =>
      words.every((word) => (record.folded ??= fold(record.words)).includes(word)) &&
      (!values.since || record.end >= values.since) &&
      (!values.until || (record.start && record.start <= values.until));
    found = select(records.filter(matches), values);
    results.replaceChildren();
    showMore();
    status.textContent = describe(found);
    for (const [name, value] of Object.entries(values)) {
      if (value) address.set(name, value);
      else address.delete(name);
    }
    clear.hidden = !String(address);
  }

  for (const field of form.elements) field.value = address.get(field.name) ?? "";
  form.addEventListener("input", () => {
    update();
    history.replaceState(null, "", `?${address}`);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", showMore);
  form.hidden = false;
  update();
}
