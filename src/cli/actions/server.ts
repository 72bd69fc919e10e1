import { counted, numeral } from "../../base/wording.ts";
import type { ApiOutput } from "../../client/client.ts";
import { stopServer } from "../../client/lifecycle.ts";
import { describeProblem } from "../../store/store.ts";
import type { Action } from "../context.ts";
import { askYesOrNo, isInteractive } from "../prompts.ts";
import { localTime, oneLine, table } from "../render.ts";

type Status = ApiOutput<"/v1/status">;

const spoolFaults = ({ stalled, refused }: Status["spool"]): string[] => [
  ...(stalled ? [`The spool is held up: ${stalled}`] : []),
  ...refused.map(({ path, reason }) => `Refused ${path}: ${reason}`),
];

function spendOf({ model, tokens_today: spent, daily_tokens: cap, queued }: NonNullable<Status["llm"]>): string {
  return `${model}, ${numeral(spent)} of ${counted(cap, "token")} today, ${counted(queued, "episode")} waiting`;
}

function renderStatus(status: Status): string {
  const { embedder, model, download, reason, spool, problems } = status;
  const downloaded = download && `${Math.floor((100 * download.receivedBytes) / download.totalBytes)}% downloaded`;
  const summary = table([
    ["Server", `${status.version}, process ${status.pid}`],
    ["Folder", status.home],
    ...(status.remote ? [["Memory kept at", status.remote]] : []),
    ["Memory", counted(status.records, "item")],
    ["Last capture", status.last_capture ? localTime(status.last_capture) : "none yet"],
    ...(status.paused_since ? [["Paused since", localTime(status.paused_since)]] : []),
    ["Embedder", [embedder, model, downloaded].filter(Boolean).join(", ")],
    ["Backlog", `${counted(status.pending, "item")} without vectors`],
    ...(status.llm ? [["Language model", spendOf(status.llm)]] : []),
    ...status.providers.map(({ name, waiting, fault }) => [
      "Provider",
      `${name}, ${fault ? "failing" : "well"}, ${waiting} waiting`,
    ]),
    ["Spool", `${spool.waiting} waiting, ${spool.refused.length} refused`],
  ]);
  const faults = [
    ...status.outages.map(({ feature, cause }) => `Turned off: ${feature}. ${cause}`),
    ...(reason ? [reason] : []),
    ...(status.llm?.reason ? [status.llm.reason] : []),
    ...spoolFaults(spool),
    ...status.providers.flatMap(({ name, fault }) => (fault ? `${name}, in ${fault.hook}: ${fault.message}` : [])),
    ...status.lacking_routes.map(
      ({ protocol, route, calls }) =>
        `The ${protocol} port lacks ${route}, and has refused ${counted(calls, "call")} to it.`,
    ),
    ...problems.map(describeProblem),
  ];
  return [summary, ...faults.map(oneLine)].join("\n\n");
}

export const status: Action = async ({ connect, print }) => {
  await print(await (await connect()).get("/v1/status"), renderStatus);
};

export const flush: Action = async ({ connect, print }) => {
  const result = await (await connect()).call("/v1/flush", {});
  await print(result, ({ spool }) => spoolFaults(spool).map(oneLine).join("\n") || "Everything is stored.");
  if (result.spool.waiting > 0) process.exitCode = 1;
};

export const stop: Action<{ force?: boolean }> = async ({ home, options, print }) => {
  const { openChannels } = await import("../../hosts/hermes/runs/channel.ts");
  const { stopAll } = await import("../../hosts/hermes/stop.ts");
  const underWay = openChannels(home.root).length;
  const question = `End the ${counted(underWay, "run")} under way too?`;
  const endsRuns = underWay === 0 || options.force || (isInteractive() && (await askYesOrNo(question, false)));
  const result = endsRuns ? await stopAll(home) : { stopped: await stopServer(home), ended: [] };
  await print({ ...result, runs_going_on: endsRuns ? 0 : underWay }, ({ stopped, ended }) =>
    [
      stopped ? "Stopped." : "No server is running.",
      ended.length > 0 && `Ended the ${ended.join(" and the ")} that Keryx had started.`,
      !endsRuns &&
        `Hermes goes on with ${counted(underWay, "run")}, which the next server picks up. \`keryx stop --force\` ends runs.`,
    ]
      .filter(Boolean)
      .join(" "),
  );
};
