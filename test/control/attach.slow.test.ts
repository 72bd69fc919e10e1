import { expect, onTestFinished, test } from "vitest";
import { Plane } from "../support/control.ts";
import { Gateway } from "../support/hermes-gateway.ts";

test("a gateway that the user runs is attached to, gets no run until it has the plugin and asks about risk, and is never ended", async () => {
  const plane = new Plane();
  await plane.create();
  onTestFinished(() => plane.hermes.close());
  const gateway = await Gateway.start(plane.hermes);

  const connected = await plane.keryx("connect", "--run-in", "default", "--no-dashboard");

  expect(connected.stdout).toMatch(/✓ gateway.*✓ api.*✗ plugin.*gateway restart/s);
  expect(plane.process("gateway")).toBeUndefined();
  expect((await plane.keryx("chat", "Hello")).stderr).toContain("has not loaded Keryx's plugin");
  expect([...plane.model.requests, ...plane.model.sideRequests]).toEqual([]);

  await gateway.stop();
  plane.hermes.env.HERMES_YOLO_MODE = "1";
  await gateway.launch();
  expect((await plane.keryx("chat", "Hello")).stderr).toContain("runs risky commands without asking");
  expect(plane.model.requests).toEqual([]);

  await gateway.stop();
  delete plane.hermes.env.HERMES_YOLO_MODE;
  await gateway.launch();
  plane.model.script("Hello back.");
  expect((await plane.keryx("chat", "Hello")).stdout).toBe("Hello back.");

  await plane.keryx("stop");
  expect(plane.process("gateway")).toBeUndefined();
  expect((await gateway.request("/health")).ok).toBe(true);
});
