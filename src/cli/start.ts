// What `npm start` runs: setup where Hermes is found, else the demo.
import { findProfile } from "../hosts/hermes/setup/profiles.ts";
import { hasHermes } from "../hosts/hermes/setup/wiring.ts";

const profile = findProfile();
if (hasHermes(profile)) {
  process.argv.splice(2, 0, "setup");
} else {
  process.stderr.write(`Hermes was not found in ${profile.hermesHome}, so here is a demo.\n\n`);
  process.argv.splice(2, Number.POSITIVE_INFINITY, "demo");
}
await import("./main.ts");
