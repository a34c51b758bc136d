/* Point at an entity to light up its ties, select it to read about them, and hide whole types. */
"use strict";

const figure = document.getElementById("network");
const controls = document.getElementById("controls");
const notes = document.getElementById("selection").children;
const nodes = [...figure.querySelectorAll("[data-node]")];
const ties = Array.from(figure.querySelectorAll("[data-ends]"), (line) => ({ line, ends: line.dataset.ends.split(" ") }));
const selected = controls.elements.entity;

function light(id) {
  const near = new Set([id, ...ties.flatMap(({ ends }) => (ends.includes(id) ? ends : []))]);
  for (const node of nodes) node.classList.toggle("dimmed", Boolean(id) && !near.has(node.dataset.node));
  for (const { line, ends } of ties) {
    line.classList.toggle("lit", ends.includes(id));
    line.classList.toggle("dimmed", Boolean(id) && !ends.includes(id));
  }
}

function update() {
  const types = new FormData(controls).getAll("type");
  const absent = new Set(
    nodes.filter((node) => !types.some((type) => node.classList.contains(type))).map((node) => node.dataset.node),
  );
  for (const node of nodes) node.classList.toggle("absent", absent.has(node.dataset.node));
  for (const { line, ends } of ties) line.classList.toggle("absent", ends.some((end) => absent.has(end)));
  for (const [place, note] of [...notes].entries()) note.hidden = String(place) !== selected.value;
  light(selected.value);
}

const nodeAt = (event) => event.target.closest("[data-node]")?.dataset.node;

for (const type of ["pointerover", "focusin"]) figure.addEventListener(type, (event) => light(nodeAt(event) ?? selected.value));
for (const type of ["pointerleave", "focusout"]) figure.addEventListener(type, () => light(selected.value));
figure.addEventListener("click", (event) => {
  // A second click on the selected entity follows its link.
  if (nodeAt(event) === selected.value || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  selected.value = nodeAt(event) ?? "";
  update();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  selected.value = "";
  update();
});
controls.addEventListener("input", update);
controls.hidden = false;
figure.scrollLeft = (figure.scrollWidth - figure.clientWidth) / 2; // A phone starts at the hub, not at an edge.
update();
