// The thread in which one answer runs. It has only the files that it is sent, and no way to the disk.

import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type AnswerRequest, runAnswer } from "../../../engine/answerRun.ts";
import { initSync } from "../../../wasm/engine.js";

const port = parentPort as MessagePort;
initSync({ module: workerData });
port.on("message", (request: AnswerRequest) => port.postMessage(runAnswer(request)));
