import { spawn } from "node:child_process";
import type { Action } from "../context.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

function openInBrowser(url: string): void {
  const [program = "xdg-open", ...args] = OPENERS[process.platform] ?? [];
  // With no display, `xdg-open` would spend the code on a text browser that nobody sees.
  if (program === "xdg-open" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  spawn(program, [...args, url], { detached: true, stdio: "ignore" })
    // The address has been printed, to be opened by hand.
    .on("error", () => {})
    .unref();
}

export const openConsole: Action<{ open: boolean; url?: string; signOut?: boolean }> = async (context) => {
  const { options, hermesHome, print } = context;
  const client = await context.operator();
  if (options.signOut)
    return print(await client.call("/v1/console/sign-out", {}), () => "Every browser is signed out.");
  const invitation = await client.call("/v1/console/invite", { url: options.url, hermes_home: hermesHome });
  await print(invitation, ({ url }) => url);
  if (options.json) return;
  if (options.url) process.stderr.write(`Point the tunnel or proxy at ${client.endpoint.url}.\n`);
  if (process.stderr.isTTY) process.stderr.write("This address signs one browser in, within 10 minutes.\n");
  if (options.open && !options.url) openInBrowser(invitation.url);
};
