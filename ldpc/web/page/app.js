// The interview's state lives here; the server keeps none.

import { WORDS, element, highlighted, origin, reasons, tree } from "./draw.js";

const $ = (id) => document.getElementById(id);
const VERDICTS = { yes: "Yes", no: "No", ask: "Undecided" };
const CHOICES = { "": "Not asked", yes: "Yes", no: "No", unknown: "Don't know" };

let token = "";
let state = null; // { rule, answers, scenario, decision }, replaced only as a whole.
let saved = ""; // The rule as it was opened or last downloaded.
let queue = Promise.resolve();

async function api(path, body) {
  const reply = await fetch(`v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body),
  });
  $("unlock").hidden = reply.status !== 401;
  const data = await reply.json().catch(() => ({}));
  if (reply.ok) return data;
  throw new Error(typeof data.detail === "string" ? data.detail : `The server said ${reply.status}.`);
}

/** Runs actions one after another, so that a slow reply can't undo a later answer. */
function act(action) {
  queue = queue.then(async () => {
    document.body.ariaBusy = "true";
    try {
      await action();
      $("error").hidden = true;
    } catch (error) {
      Object.assign($("error"), { hidden: false, textContent: error.message });
      $("error").scrollIntoView({ block: "nearest" });
      if (state) render();
    } finally {
      document.body.ariaBusy = "false";
    }
  });
}

async function update(changes) {
  const { rule, answers, scenario } = { ...state, ...changes };
  const decision = await api("decide", { rule_text: rule.rule_text, answers, scenario });
  state = { rule, answers, scenario, decision };
  render();
}

async function open(rule) {
  await update({ rule, answers: {}, scenario: "" });
  $("scenario").value = "";
  $("rule-text").value = saved = rule.rule_text;
  $("headline").focus();
}

function answer(id, value) {
  const { [id]: _, ...others } = state.answers;
  return update({ answers: value ? { ...others, [id]: value } : others });
}

const asking = () => state.decision.conditions.find((c) => c.question === state.decision.follow_up);

function render() {
  $("start").hidden = Boolean(state);
  $("work").hidden = $("restart").hidden = !state;
  if (!state) return;
  const { rule, decision, answers } = state;
  const next = asking();
  $("question").textContent = rule.question;
  $("interview").className = `card ${next ? "" : `verdict-${decision.verdict}`}`;
  $("step").textContent = next ? `Question ${Object.keys(answers).length + 1}` : "Verdict";
  $("headline").textContent = next ? next.question : VERDICTS[decision.verdict];
  $("asking").hidden = !next;
  $("why").open = false;
  $("quote").textContent = next?.quote ?? "The rule has no quotation for this question.";
  $("reasons").replaceChildren(...reasons(decision));
  $("answers").replaceChildren(...decision.conditions.map(answerRow));
  $("policy").replaceChildren(...highlighted(rule.policy, decision.conditions, next));
  $("citations").textContent = rule.citations.length ? `From: ${rule.citations.join("; ")}` : "";
  const settled = { yes: "true", no: "false" }[decision.verdict];
  $("tree").replaceChildren(tree(rule.tree, decision.conditions, settled).item);
  $("doubts").replaceChildren(...rule.doubts.map((doubt) => element("li", {}, doubt)));
}

function answerRow(condition) {
  const id = `answer-${condition.id}`;
  const read = condition.source === "scenario";
  const options = Object.entries(CHOICES).map(([value, label]) => new Option(label, value));
  const select = element("select", { id }, ...options);
  select.value = read ? WORDS[condition.value] : (state.answers[condition.id] ?? "");
  options[0].disabled = read;
  select.onchange = () => act(() => answer(condition.id, select.value).then(() => $(id).focus()));
  const note = read ? element("small", {}, origin(condition)) : "";
  return element("li", {}, element("label", { htmlFor: id }, condition.question, note), select);
}

async function listRules() {
  const rules = await api("rules");
  $("served").hidden = !rules.length;
  $("served-list").replaceChildren(
    ...rules.map(({ name, question }) => {
      const onclick = () => act(async () => open(await api(`rules/${encodeURIComponent(name)}`)));
      return element("li", {}, element("button", { onclick }, question, element("small", {}, name)));
    }),
  );
}

function onSubmit(id, action) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    act(action);
  };
}

onSubmit("unlock", () => {
  token = $("token").value;
  return listRules();
});

onSubmit("draft", async () => {
  const started = Date.now();
  const tick = () => {
    const seconds = Math.round((Date.now() - started) / 1000);
    $("elapsed").textContent = `Drafting for ${seconds} s. A model's first use can take minutes.`;
  };
  const timer = setInterval(tick, 1000);
  tick();
  $("drafting").hidden = false;
  $("draft-button").disabled = true;
  try {
    await open(await api("rules", { policy: $("policy-input").value, question: $("question-input").value }));
  } finally {
    clearInterval(timer);
    $("drafting").hidden = true;
    $("draft-button").disabled = false;
  }
});

onSubmit("describe", () => update({ scenario: $("scenario").value }));

onSubmit("edit", async () => {
  const rule = await api("rules/check", { rule_text: $("rule-text").value });
  // An answer outlives the edit only if its question does.
  const answers = {};
  for (const { id, question } of rule.conditions) {
    const before = state.rule.conditions.find((each) => each.question === question);
    if (state.answers[before?.id]) answers[id] = state.answers[before.id];
  }
  await update({ rule, answers });
});

for (const button of document.querySelectorAll("[data-answer]")) {
  button.onclick = () => {
    const { id } = asking(); // The question on the screen, whatever is still on its way.
    act(() => answer(id, button.dataset.answer).then(() => $("headline").focus()));
  };
}

$("download").onclick = () => {
  const href = URL.createObjectURL(new Blob([$("rule-text").value], { type: "text/yaml" }));
  element("a", { href, download: "rule.yaml" }).click();
  URL.revokeObjectURL(href);
  saved = $("rule-text").value;
};

$("restart").onclick = () =>
  act(() => {
    if ($("rule-text").value !== saved && !confirm("Discard your edits to the rule?")) return;
    state = null;
    render();
  });

async function offerHandbook() {
  if (!(await (await fetch("health")).json()).handbook) return;
  $("policy-input").required = false;
  $("policy-input").placeholder = "Leave this empty to search the handbook.";
}

act(listRules);
act(offerHandbook);
