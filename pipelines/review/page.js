// Starting the page, and taking the note out of it.

const { record, name: sourceName } = JSON.parse(find("#data").textContent);
const note = new Note(record);
let lastTaken = note.text();

async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    if (text === note.text()) lastTaken = text;
    announce(`${what} copied`);
  } catch {
    announce("The browser refused to copy. Use Save instead.");
  }
}

function save(content, extension, type) {
  const href = URL.createObjectURL(new Blob([content, "\n"], { type }));
  element("a", { href, download: `${sourceName}-note.${extension}` }).click();
  lastTaken = note.text();
}

function drawPrinted() {
  const block = ({ heading, text }) =>
    element("section", {}, heading && element("h2", {}, heading), element("p", {}, text));
  const lineToWriteOn = "_".repeat(50);
  find("#printed").replaceChildren(element("h1", {}, document.title), ...note.blocks(lineToWriteOn).map(block));
}

new Editor(note, drawPrinted);
find("#source").textContent = `${sourceName} · ${record.format.toUpperCase()}`;
find("#copy").onclick = () => copy(note.text(), "Note");
find("#save").onclick = () => save(note.text(), "txt", "text/plain");
find("#save-json").onclick = () => save(JSON.stringify(note, null, 2), "json", "application/json");
find("#print").onclick = () => print();

// The browser's own Save would keep the transcript and lose the edits; in a frame, its Print would take the outer page.
addEventListener("keydown", (event) => {
  const action = (event.ctrlKey || event.metaKey) && { s: "#save", p: "#print" }[event.key];
  if (!action) return;
  event.preventDefault();
  find(action).click();
});
addEventListener("beforeunload", (event) => {
  if (note.text() !== lastTaken) event.preventDefault();
});
