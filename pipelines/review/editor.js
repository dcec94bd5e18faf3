// The note's side of the page: sentences, risk flags, fields, and what was left out.

const REASONS = {
  unsupported: "Failed the check, so quoted",
  repeat: "Repeat",
  length: "Cut for length",
  deleted: "Deleted",
};

class Editor {
  /** `changed` is called after every edit. */
  constructor(note, changed) {
    this.note = note;
    this.changed = changed;
    this.transcript = new Transcript(note.record.turns, (turn) => this.showCiting(turn));
    this.drawFixedParts();
    this.draw();
  }

  drawFixedParts() {
    const { notice, warnings, phq9 } = this.note.record;
    find("#notice p").textContent = notice;
    find("#reviewed").onchange = ({ target }) => this.write(this.note, "reviewed", target.checked);
    find("#warnings").append(...warnings.map((warning) => element("li", {}, warning)));
    find("#fields-above").append(...this.note.fieldNames(true).map((name) => this.field(name)));
    find("#fields-below").append(...this.note.fieldNames(false).map((name) => this.field(name)));
    find("#phq9 summary").textContent = `PHQ-9 symptoms mentioned (${phq9.length})`;
    for (const { symptom, status, role, quote, turn } of phq9) {
      find("#phq9 ul").append(this.reference(`${capitalize(symptom)}, ${status} · ${capitalize(role)}`, quote, [turn]));
    }
  }

  draw() {
    this.rows = new Map();
    const sections = Object.entries(this.note.record.headings).map(([key, heading]) => this.section(key, heading));
    find("#sections").replaceChildren(...sections);
    find("#left-out summary").textContent = `Sentences left out (${this.note.leftOut().length})`;
    find("#left-out ul").replaceChildren(...this.note.leftOut().map((sentence) => this.leftOutRow(sentence)));
    this.refresh();
  }

  /** What can change without redrawing, which would move the caret. */
  refresh() {
    const findings = this.note.findings();
    find("#risk-notice").textContent = this.note.riskNotice();
    find("section.risk").classList.toggle("urgent", findings[0]?.status === "present");
    this.transcript.label("flagged", findings.flatMap(({ sentence }) => sentence.evidence));
    this.changed();
  }

  write(target, key, value) {
    target[key] = value;
    this.refresh();
  }

  /** Redraw after a change of structure, and put the focus on a sentence. */
  redraw(sentence, control = "[role=textbox]") {
    this.draw();
    const row = this.rows.get(sentence);
    if (!row) return find("#left-out summary").focus();
    this.choose(row, sentence.evidence); // its tools cannot take the focus until they show
    row.querySelector(control).focus();
  }

  choose(row, evidence) {
    if (row.classList.contains("chosen")) return;
    this.highlight([], evidence);
    row.classList.add("chosen");
    this.transcript.scrollTo(evidence);
  }

  showCiting(turn) {
    const rows = [...this.rows].filter(([{ evidence }]) => evidence.includes(turn)).map(([, row]) => row);
    this.highlight(rows, [turn]);
    rows[0]?.scrollIntoView({ block: "nearest" });
  }

  highlight(citing, turns) {
    for (const row of document.querySelectorAll(".chosen, .citing")) row.classList.remove("chosen", "citing");
    for (const row of citing) row.classList.add("citing");
    this.transcript.label("evidence", turns);
  }

  field(name) {
    const label = capitalize(name);
    const input = editable(label, "", this.note.fields[name], (text) => this.write(this.note.fields, name, text));
    return element("div", { className: "field" }, element("span", { onclick: () => input.focus() }, label), input);
  }

  section(key, heading) {
    const rows = this.note.section(key).map((sentence) => this.row(sentence));
    const add = () => this.redraw(this.note.add(key));
    return element(
      "section",
      { className: key === RISK ? "risk" : "", ariaLabel: heading },
      element(
        "header",
        {},
        element("h2", {}, heading),
        button("Add", `Add to ${heading}`, add),
        button("Copy", `Copy ${heading}`, () => copy(this.note.sectionText(key), heading)),
      ),
      key === RISK && element("p", { id: "risk-notice", className: "hint" }),
      element("ul", {}, ...rows),
      !rows.length && key !== RISK && element("button", { className: "blank", onclick: add }, "For you to complete"),
    );
  }

  row(sentence) {
    const write = (value) => this.write(sentence, "text", value);
    const text = editable("Sentence", "Type your own sentence", sentence.text, write);
    text.onkeydown = (event) => this.press(event, sentence);
    const flags = sentence.section === RISK && this.flags(sentence);
    const row = element("li", { className: "sentence" }, flags, text, this.tools(sentence));
    row.addEventListener("focusin", () => this.choose(row, sentence.evidence));
    this.rows.set(sentence, row);
    return row;
  }

  tools(sentence) {
    const shift = (step, title) => () => {
      this.note.shift(sentence, step);
      this.redraw(sentence, `[title="${title}"]`);
    };
    const sections = menu("Section", this.note.record.headings, sentence.section, (key) => {
      this.note.moveTo(sentence, key);
      this.redraw(sentence, "[aria-label=Section]");
    });
    const addFlag = () => {
      sentence.flags.push({ type: "", status: "" });
      this.redraw(sentence, ".flag:last-of-type select");
    };
    return element(
      "div",
      { className: "tools" },
      button("↑", "Move up", shift(-1, "Move up")),
      button("↓", "Move down", shift(1, "Move down")),
      sections,
      sentence.section === RISK && button("Add flag", "Add flag", addFlag),
      button("Delete", "Delete", () => this.remove(sentence)),
    );
  }

  flags(sentence) {
    const chips = sentence.flags.map((flag) => {
      const chip = element("span", { className: "flag" });
      const set = (key) => (value) => {
        chip.dataset[key] = value;
        this.write(flag, key, value);
      };
      const remove = () => {
        sentence.flags.splice(sentence.flags.indexOf(flag), 1);
        this.redraw(sentence);
      };
      chip.dataset.status = flag.status;
      chip.append(
        menu("Risk type", { "": "Type…", ...RISK_TYPES }, flag.type, set("type")),
        menu("Risk status", { "": "status…", ...RISK_STATUSES }, flag.status, set("status")),
        button("×", "Remove flag", remove),
      );
      return chip;
    });
    return element("div", { className: "flags" }, ...chips);
  }

  press(event, sentence) {
    if (event.isComposing) return;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Enter") {
      const next = this.rows.get(this.neighbour(sentence, event.shiftKey ? -1 : 1));
      next?.querySelector("[role=textbox]").focus();
    } else if (event.altKey && step) {
      this.note.shift(sentence, step);
      this.redraw(sentence);
    } else if (event.altKey && event.key === "Delete") {
      this.remove(sentence);
    } else {
      return;
    }
    event.preventDefault();
  }

  neighbour(sentence, step) {
    const sentences = [...this.rows.keys()];
    return sentences[sentences.indexOf(sentence) + step];
  }

  remove(sentence) {
    const next = this.neighbour(sentence, 1) ?? this.neighbour(sentence, -1);
    this.note.remove(sentence);
    this.redraw(next);
    if (sentence.reason) announce("Deleted. You can restore it below the note.");
  }

  leftOutRow(sentence) {
    const caption = `${REASONS[sentence.reason]} · ${this.note.record.headings[sentence.section]}`;
    const row = this.reference(caption, sentence.text, sentence.evidence);
    const restore = () => {
      this.note.restore(sentence);
      this.redraw(sentence);
    };
    row.append(button("Restore", "Restore", restore));
    return row;
  }

  /** A line outside the note that points into the transcript. */
  reference(caption, text, evidence) {
    const onclick = () => this.choose(row, evidence);
    const line = element("button", { className: "reference", onclick }, element("small", {}, caption), text);
    const row = element("li", {}, line);
    return row;
  }
}
