// Findings, and what else went wrong.

import { button, counted, el, longText, onClick, pagedList } from "./dom.js";
import { findingsAt, gravest, placeText, positionText } from "./lookup.js";

/** @param {Session} session @param {Place} at */
export function placeLink(session, at) {
  return button("link place", () => session.showSource(at), placeText(session.model, at));
}

/** @param {Finding} finding */
function severityMark({ severity }) {
  const mark = el("span", "severity", severity === "note" ? "i" : "!");
  mark.title = mark.ariaLabel = severity;
  return mark;
}

/** The failure that a finding is about, which then needs no card of its own. @param {Model} model @param {Finding} finding */
export function failureBehind(model, { rule, position, box }) {
  if (rule !== "node-error" || !position) return undefined;
  return model.runs[position.run].steps[position.step].tasks.find((task) => task.box === box && task.failure)
    ?.failure;
}

/** @param {Session} session @param {Finding} finding */
function findingCard(session, finding) {
  const { rule, severity, message, fix, evidence, count, at, position } = finding;
  const show = () => session.showFinding(finding);
  const header = el(
    "header",
    "",
    severityMark(finding),
    button("rule", show, rule),
    el(
      "span",
      "muted",
      [position && positionText(session.model, position), count > 1 && counted(count, "time")]
        .filter(Boolean)
        .join(" · "),
    ),
    at && placeLink(session, at),
  );
  const facts = evidence.map(([label, text]) =>
    el("span", "", el("span", "muted", label), " ", el("code", "", text)),
  );
  const card = el(
    "article",
    `card finding ${severity}`,
    header,
    el("p", "", message),
    frameLines(session, failureBehind(session.model, finding)?.frames ?? []),
    facts.length > 0 && el("p", "evidence", ...facts),
    fix && el("p", "fix", el("b", "", "Fix"), " ", ...withCode(fix)),
  );
  return onClick(card, show);
}

/** This step's findings in full. On any other step, one line that leads to the gravest. @param {Session} session */
export function stepFindings(session) {
  const { model, position } = session;
  const here = findingsAt(model, position);
  if (here.length) return pagedList(here, 2, (finding) => findingCard(session, finding));
  const worst = gravest(model.findings);
  const first = model.findings.find(({ severity }) => severity === worst);
  if (!first || worst === "note") return null;
  const others = model.findings.length - 1;
  return button(
    `card finding brief ${first.severity}`,
    () => session.showFinding(first),
    severityMark(first),
    el("span", "rule", first.rule),
    el("span", "brief-message", first.message),
    others > 0 && el("span", "muted", `+${others}`),
    el("span", "link", `${positionText(model, first.position ?? { run: 0, step: 0 })} →`),
  );
}

/** @param {Session} session */
export function findingsPanel(session) {
  const { findings, gaps } = session.model;
  return el(
    "div",
    "stack",
    findings.length
      ? pagedList(findings, 20, (finding) => findingCard(session, finding))
      : el("p", "empty", "No findings."),
    gaps.length > 0 &&
      el(
        "div",
        "gaps",
        el("h4", "", "Not captured or not checked"),
        pagedList(gaps, 10, (gap) => el("p", "", gap)),
      ),
  );
}

/** @param {Session} session @param {Failure} failure @param {...Child} heading */
export function failureCard(session, { type, message, frames }, ...heading) {
  return el(
    "article",
    "card failure error",
    el("header", "", ...heading, el("b", "", type)),
    message && el("p", "prose", longText(message, 400)),
    frameLines(session, frames),
  );
}

/** Innermost first. @param {Session} session @param {Failure["frames"]} frames */
function frameLines(session, frames) {
  return pagedList(frames.toReversed(), 3, (frame) =>
    el(
      "p",
      "frame",
      placeLink(session, frame.at),
      el("span", "muted", `in ${frame.function}`),
      el("code", "", frame.text),
    ),
  );
}

/** A text whose `quoted` parts are set as code. @param {string} text */
function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? el("code", "", part) : part));
}
