// The note as the clinician edits it, and its text.

const RISK = "risk";
const RISK_TYPES = { suicide: "Suicide", self_harm: "Self-harm", harm_to_others: "Harm to others", abuse: "Abuse" };
const RISK_STATUSES = { present: "present", past: "past", third_party: "someone else's", denied: "specific denial" };
const FIELDS_ABOVE = ["date", "times", "modality"];
const BLANK_SECTION = "[For the clinician to complete]";
const BLANK_FIELD = "____";

const capitalize = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
const flagLabel = ({ type, status }) => [RISK_TYPES[type], RISK_STATUSES[status]].filter(Boolean).join(", ");
const joinTexts = (sentences) => sentences.map(({ text }) => text).join(" ");

class Note {
  constructor(record) {
    this.record = record;
    this.reviewed = false;
    this.fields = { ...record.fields };
    const flags = record.statements.map(() => new Map());
    for (const { statement, type, status } of record.risk) flags[statement].set(`${type} ${status}`, { type, status });
    // A sentence with a `reason` is left out of the note.
    this.sentences = [...record.statements, ...record.dropped].map((statement, index) => ({
      ...statement,
      drafted: statement.text,
      flags: [...(flags[index]?.values() ?? [])],
    }));
  }

  section(key) {
    return this.sentences.filter(({ section, reason }) => section === key && !reason);
  }

  leftOut() {
    return this.sentences.filter(({ reason }) => reason);
  }

  add(section) {
    const flags = section === RISK ? [{ type: "", status: "" }] : [];
    const sentence = { text: "", kind: null, section, evidence: [], verbatim: false, role: null, flags };
    this.sentences.push(sentence);
    return sentence;
  }

  remove(sentence) {
    if (!sentence.text) sentence.text = sentence.drafted;
    if (sentence.text) sentence.reason = "deleted";
    else this.sentences.splice(this.sentences.indexOf(sentence), 1);
  }

  restore(sentence) {
    delete sentence.reason;
  }

  moveTo(sentence, section, first = false) {
    const others = this.sentences.filter((other) => other !== sentence);
    this.sentences = first ? [sentence, ...others] : [...others, sentence];
    sentence.section = section;
  }

  /** One place up (-1) or down (1). Past the end of its section, a sentence enters the next. */
  shift(sentence, step) {
    const siblings = this.section(sentence.section);
    const neighbour = siblings[siblings.indexOf(sentence) + step];
    const keys = Object.keys(this.record.headings);
    const next = keys[keys.indexOf(sentence.section) + step];
    if (neighbour) {
      const [from, to] = [sentence, neighbour].map((one) => this.sentences.indexOf(one));
      [this.sentences[from], this.sentences[to]] = [neighbour, sentence];
    } else if (next) {
      this.moveTo(sentence, next, step > 0);
    }
  }

  written(key) {
    return this.section(key).filter(({ text }) => text);
  }

  /** Present ones first. A flag counts only while its sentence is under Risk. */
  findings() {
    return this.written(RISK)
      .flatMap((sentence) => sentence.flags.filter(flagLabel).map((flag) => ({ ...flag, sentence })))
      .sort((one, other) => (other.status === "present") - (one.status === "present"));
  }

  /** The draft's line says whether anything was found, so it goes once the clinician has changed that. */
  riskNotice() {
    return this.written(RISK).length > 0 === this.record.risk.length > 0 ? this.record.risk_notice : "";
  }

  /** Each sentence once, under its types of the gravest status. */
  riskLines() {
    const groups = new Map();
    for (const [sentence, flags] of Map.groupBy(this.findings(), (finding) => finding.sentence)) {
      const { status } = flags[0];
      const types = flags.filter((flag) => flag.status === status).map(({ type }) => RISK_TYPES[type]?.toLowerCase());
      const label = [capitalize(types.filter(Boolean).join(" and ")), RISK_STATUSES[status]].filter(Boolean).join(", ");
      groups.set(label, [...(groups.get(label) ?? []), sentence]);
    }
    const flagged = [...groups].map(([label, sentences]) => `${label}: ${joinTexts(sentences)}`);
    const unflagged = this.written(RISK).filter(({ flags }) => !flags.some(flagLabel));
    return [this.riskNotice(), ...flagged, joinTexts(unflagged)].filter(Boolean);
  }

  sectionText(key) {
    return (key === RISK ? this.riskLines().join("\n") : joinTexts(this.written(key))) || BLANK_SECTION;
  }

  fieldNames(above) {
    return Object.keys(this.fields).filter((name) => FIELDS_ABOVE.includes(name) === above);
  }

  /** What is copied, saved and printed. */
  blocks(blank = BLANK_FIELD) {
    const line = (name) => `${capitalize(name)}: ${this.fields[name] || blank}`;
    return [
      { text: this.reviewed ? "" : this.record.notice },
      { text: this.fieldNames(true).map(line).join("\n") },
      ...Object.entries(this.record.headings).map(([key, heading]) => ({ heading, text: this.sectionText(key) })),
      { text: this.fieldNames(false).map(line).join("\n") },
    ].filter(({ text }) => text);
  }

  text() {
    return this.blocks()
      .map(({ heading, text }) => (heading ? `${heading}\n${text}` : text))
      .join("\n\n");
  }

  /** Nothing of the transcript but what the note itself quotes. */
  toJSON() {
    const { format, format_version, model, headings } = this.record;
    const keys = Object.keys(headings);
    const sentences = keys.flatMap((key) => this.written(key));
    return {
      summary_text: this.text(),
      headings,
      sections: Object.fromEntries(keys.map((key) => [key, this.sectionText(key)])),
      statements: sentences.map(({ text, kind, section, evidence, verbatim, role, drafted }) => {
        const edited = text !== drafted;
        return { text, kind, section, evidence, verbatim: verbatim && !edited, role, edited };
      }),
      risk: this.findings().map(({ type, status, sentence }) => ({
        type: type || null,
        status: status || null,
        role: sentence.role,
        statement: sentences.indexOf(sentence),
      })),
      fields: this.fields,
      reviewed: this.reviewed,
      format,
      format_version,
      model,
    };
  }
}
