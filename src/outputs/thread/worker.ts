// The entry point of the thread that stores, views and searches outputs.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { toKeryxError } from "../../base/errors.ts";
import { Shelf } from "../shelf.ts";
import { Jobs } from "./jobs.ts";
import type { Answer, Request, Setup } from "./thread.ts";

const { folder, quota } = workerData as Setup;
const port = parentPort as MessagePort;
let jobs: Jobs | undefined;

function answer({ job, input }: Request): Answer {
  try {
    jobs ??= new Jobs(new Shelf(folder, quota));
    return { result: jobs[job](input as never) };
  } catch (error) {
    const { code, message } = toKeryxError(error);
    return { fault: { code, message } };
  }
}

port.on("message", (request: Request) => port.postMessage(answer(request)));
