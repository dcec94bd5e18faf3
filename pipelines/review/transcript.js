// The transcript, and the strip that maps it.

const COMPONENTS = { SH: "Symptoms, history", PD: "Discovery", RT: "Reflecting", DF: "Filler" };

function clock(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)));
  return parts.map((part) => part.padStart(2, "0")).join(":").replace(/^(00:)?0?/, "");
}

class Transcript {
  /** `choose` is called with the index of a turn that the reader picks. */
  constructor(turns, choose) {
    const firsts = [...new Map(turns.toReversed().map((turn) => [turn.label, turn])).values()];
    const sharesRole = (turn) => firsts.some(({ role, label }) => role === turn.role && label !== turn.label);
    const introduce = (turn) => firsts.includes(turn) || sharesRole(turn);
    this.rows = turns.map((turn, index) => this.row(turn, introduce(turn), () => choose(index)));
    this.marks = turns.map((turn, index) => this.mark(turn, () => (choose(index), this.scrollTo([index]))));
    for (const row of this.rows) find("#turns").append(row);
    for (const mark of this.marks) find("#strip").append(mark);
    const keys = { ...COMPONENTS, filtered: "Filtered out", flagged: "Risk" };
    find("#legend").append(...Object.entries(keys).map(([className, name]) => element("li", { className }, name)));
  }

  row({ speaker, role, label, role_source, start, text, component }, introduce, onclick) {
    const who = element(
      "div",
      { className: "who" },
      element("b", {}, capitalize(role)),
      start !== null && element("time", {}, clock(start)),
      introduce && label && label.toLowerCase() !== role.toLowerCase() && element("span", { title: label }, label),
      introduce && role_source === "inferred" && element("i", {}, "inferred"),
    );
    return element("li", { className: `${speaker} ${component}`, onclick }, who, element("p", {}, text));
  }

  mark({ role, text, component, kept }, onclick) {
    const title = `${capitalize(role)}: ${COMPONENTS[component]}${kept ? "" : ", filtered out"}`;
    const mark = element("span", { className: `${component} ${kept ? "" : "filtered"}`, title, onclick });
    mark.style.flexGrow = text.length;
    return mark;
  }

  /** Give a class to these turns, and take it from the others. */
  label(className, indices) {
    for (const nodes of [this.rows, this.marks]) {
      nodes.forEach((node, index) => node.classList.toggle(className, indices.includes(index)));
    }
  }

  /** Centre the turns if they fit, and otherwise start at the first. */
  scrollTo(indices) {
    if (!indices.length) return;
    const [first, last] = [this.rows[Math.min(...indices)], this.rows[Math.max(...indices)]];
    const spare = find("#turns").clientHeight - (last.offsetTop + last.offsetHeight - first.offsetTop);
    find("#turns").scrollTo({ top: first.offsetTop - Math.max(spare / 2, 8) });
  }
}
