import { expect, test } from "vitest";
import { scratchHermes } from "../support/hermes.ts";
import { Gateway } from "../support/hermes-gateway.ts";
import { addKeryx } from "../support/hermes-keryx.ts";
import { capturedTurn, Messenger, newSender, ownerOf } from "../support/hermes-messenger.ts";
import { WORDS_ONLY } from "../support/server.ts";

test("an undone turn goes with the next message, even one too trivial for Hermes to ask for recall", async () => {
  const hermes = await scratchHermes();
  const [keryx, messenger] = [await addKeryx(hermes, WORDS_ONLY), await Messenger.install(hermes)];
  await Gateway.start(hermes);
  const ada = newSender();

  await capturedTurn({ hermes, messenger, keryx }, ada, "My locker is 88, and my number is +4791234567.");
  await messenger.send(ada, "/undo");
  await capturedTurn({ hermes, messenger, keryx }, ada, "Thanks.");

  expect(await keryx.texts(ownerOf(ada))).toEqual(["Thanks.", expect.stringContaining("Reply")]);
});
