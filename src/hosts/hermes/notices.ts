// Hermes writes its own notices, skill bodies and attachments into messages, mostly as the user. This takes them out.

/** Marks where a conversation moved from the command line to a messaging platform. */
export const HANDOFF = "[Session was just handed off from CLI";

/** How a message begins when none of it is the user's. */
const NOTICE_OPENINGS = [
  "[System: ",
  "[SYSTEM: ",
  "[IMPORTANT: Background process ",
  "[IMPORTANT: Watch",
  "[IMPORTANT: MCP servers ",
  "[IMPORTANT: You are running as ",
  "[IMPORTANT: The user ",
  "[IMPORTANT: The following skill",
  "[ASYNC DELEGATION",
  "[Background process ",
  "[Continuing toward ",
  "[Cron delivery: ",
  "[Delivered from ",
  HANDOFF,
  "[Your active task list was preserved",
  "[Planning state preserved",
  "Your previous turn indicated a tool call but none was included.",
  "You just executed tool calls but returned an empty response.",
  "You've reached the maximum number of tool-calling iterations allowed.",
  "Continue from the compressed conversation context above.",
];

/** How a bracketed note begins, among the user's words. */
const NOTE_OPENINGS = [
  "System note:",
  "Runtime note:",
  "/?OUT-OF-BAND USER MESSAGE",
  "Note: model was just switched",
  "USER INITIATED SKILLS RELOAD",
  "Voice input —",
  "Voice channel(?: now)?:",
  "Triggering message id:",
  "The user (?:sent|attached|attempted to send) ",
  "User (?:sent|attached) ",
  "If you need a closer look",
  "You can (?:try )?examin",
  "Image attached",
  String.raw`\d+ images?(?=\])`,
  String.raw`screenshot(?=\])`,
];

/** Bounded, so that a message full of openings costs time in proportion to its length. It may hold brackets in turn. */
const NOTE = new RegExp(String.raw`^\[(?:${NOTE_OPENINGS.join("|")})(?:[^[\]]|\[[^[\]]{0,500}\]){0,8000}\]\s*`, "gm");

const REPLY_QUOTE = /^\[Replying to(?: your previous message)?: ".{0,1000}?"\]\n\n/s;

const CHANNEL_HISTORY =
  /^\[(?:Recent channel messages|Context around the replied|Messages prefixed with|Observed \w+ group)/;
const CHANNEL_HISTORY_END = /\n\n\[New message\]\n|\[Current addressed message - [^\]\n]{0,200}\]\n/;

/** How what Hermes appends to a message begins. */
const APPENDIX = /\n\n(?:--- (?:Attached Context|Context Warnings) ---\n|\[Your active task list was preserved)/;

const SUMMARY = /^\[CONTEXT (?:COMPACTION|SUMMARY)/;
const SUMMARY_END = "respond to the message below, not the summary above ---";
const MERGED_OPENING = "[PRIOR CONTEXT — for reference only; not a new message]";
const MERGED_END = "[END OF PRIOR CONTEXT — COMPACTION SUMMARY BELOW]";
/** Stands before the copy of an unfinished request that later releases add after a summary. */
const RESTATED = /^\[STILL IN PROGRESS — this is the active request[^\]]{0,300}\]\s*/;

const EMPTY_REPLY = /^(?:\(empty\)$|Operation interrupted(?:\.$|:| during ))/;

/** What follows the first `marker`, or nothing. */
function after(text: string, marker: string): string {
  const start = text.indexOf(marker);
  return start < 0 ? "" : text.slice(start + marker.length);
}

const before = (text: string, marker: string | RegExp): string => text.split(marker, 1)[0] ?? "";

/** Drops each stretch from `opening` to `closing`. An opening that is never closed is ordinary text. */
function without(text: string, opening: string, closing: string): string {
  let kept = "";
  let from = 0;
  for (;;) {
    const start = text.indexOf(opening, from);
    const end = start < 0 ? -1 : text.indexOf(closing, start);
    if (end < 0) return kept + text.slice(from);
    kept += text.slice(from, start);
    from = end + closing.length;
  }
}

/** Whether a message is, or carries, the summary that a compaction leaves. */
export const holdsSummary = (text: string): boolean => SUMMARY.test(text) || text.startsWith(MERGED_OPENING);

/** A message less what a compaction put into it: nothing, if it is only a summary. */
export function withoutSummary(text: string): string {
  if (SUMMARY.test(text)) return after(text, SUMMARY_END).trim().replace(RESTATED, "");
  const own = text.startsWith(MERGED_OPENING) ? before(after(text, MERGED_OPENING), MERGED_END).trim() : text;
  return own.replace(RESTATED, "");
}

/** The user's messages that a summary repeats word for word, as those of later releases do. */
export function quotedInSummary(text: string): string[] {
  const section = holdsSummary(text) ? before(after(text, "\n## User Messages (verbatim"), "\n## ") : "";
  return (section.match(/^> .*(?:\n> .*)*/gm) ?? []).map((quote) => quote.replace(/^> /gm, ""));
}

/** What the user typed after a skill's name. Hermes puts it before the skills of a bundle, and after a single one. */
function withoutSkills(text: string): string {
  if (!text.startsWith("[IMPORTANT: The user has invoked the ")) return text;
  if (before(text, "\n").includes(" skill bundle,")) {
    return after(before(text, "\n\n[Loaded as part of the "), "\nUser instruction: ");
  }
  return (
    text.split("The user has provided the following instruction alongside the skill invocation: ").slice(1).pop() ?? ""
  );
}

/** A channel's own skills are followed by the message with no mark between, so only its last paragraph is sure. */
function withoutChannelSkills(text: string): string {
  const loaded = /^(\[[^\]\n]{1,240}\] )?\[IMPORTANT: The "[^"\n]*" skill is auto-loaded\./.exec(text);
  return loaded ? (loaded[1] ?? "") + text.slice(text.lastIndexOf("\n\n") + 2) : text;
}

/** The messages that others sent to a channel, which Hermes puts first as background. */
function withoutChannelHistory(text: string): string {
  const own = CHANNEL_HISTORY.test(text) ? (text.split(CHANNEL_HISTORY_END).pop() ?? "") : text;
  return without(own, "[Thread context — prior messages", "[End of thread context]\n\n");
}

const withoutRecall = (text: string): string => without(text, "<memory-context>", "</memory-context>");

/** Nothing, if the text is one of Hermes's notices. */
export const unlessNotice = (text: string): string =>
  NOTICE_OPENINGS.some((opening) => text.startsWith(opening)) ? "" : text;

/** What a person wrote in a user message. In a shared conversation it still begins with their `[name] `. */
export function userWords(message: string): string {
  const text = withoutRecall(before(withoutSummary(message), APPENDIX)).replace(REPLY_QUOTE, "");
  const typed = withoutSkills(withoutChannelHistory(text.replace(NOTE, ""))).trim();
  return unlessNotice(withoutChannelSkills(typed));
}

/** What the assistant said aloud in a reply. */
export function assistantWords(message: string): string {
  const reply = withoutRecall(withoutSummary(message)).trim();
  const text = reply.startsWith("<think>") ? after(reply, "</think>").trim() : reply;
  return EMPTY_REPLY.test(text) ? "" : text;
}
