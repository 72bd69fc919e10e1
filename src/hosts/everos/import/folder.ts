import { basename, dirname } from "node:path";
import { ANY, type File, filesIn, pathsIn, type Tree } from "../../../importers/files/tree.ts";
import { type Format, leftOut, type Part } from "../../../importers/format.ts";
import { everosOwner } from "../names.ts";
import { Archive } from "./archive.ts";
import { EverosReader } from "./records.ts";

const MARKDOWN = /\.md$/i;
const TRACKS = /^(?:users|agents)$/;
const OWNED = /^(?:episodes|\.atomic_facts|\.foresights|\.cases|user\.md)$/;
const SKILLS = [/^skills$/, /^skill_/, /^SKILL\.md$/i];

const isScope = (tree: Tree, folder: string): boolean =>
  [[OWNED], SKILLS].some((patterns) => !pathsIn(tree, folder, [TRACKS, ANY, ...patterns]).next().done);

/** The `<app>/<project>` folders of EverOS's root, or of one app's or project's folder. */
const scopesIn = (tree: Tree, folder: string): string[] =>
  [[], [ANY], [ANY, ANY]].flatMap((above) => [...pathsIn(tree, folder, above)].filter((path) => isScope(tree, path)));

function partsOf(tree: Tree, folder: string, archive: Archive): Part[] {
  const [app = "", project = "", track, id = ""] = [3, 2, 1, 0].map((up) => basename(ancestorOf(folder, up)));
  const scope = {
    app: app === "default_app" ? "default" : app,
    project: project === "default_project" ? "default" : project,
  };
  const reader = new EverosReader(everosOwner(scope, track === "users" ? "user" : "agent", id), id, archive);
  const daily = (kind: RegExp): Part[] =>
    filesIn(tree, folder, kind, MARKDOWN).map((file) => ({ file, read: (file) => reader.daily(file) }));
  const skill = (file: File): Part[] => [
    { file, read: (file) => reader.skill(file, filesIn(tree, dirname(file.path), /^references$/, MARKDOWN)) },
    ...filesIn(tree, dirname(file.path), /^scripts$/, ANY).map((script) => leftOut(script, "It is a skill's script")),
  ];
  return [
    ...daily(/^episodes$/),
    ...daily(/^\.(?:atomic_facts|foresights|cases)$/),
    ...filesIn(tree, folder, /^user\.md$/).map((file): Part => ({ file, read: (file) => reader.profile(file) })),
    ...filesIn(tree, folder, ...SKILLS).flatMap(skill),
  ];
}

const ancestorOf = (path: string, up: number): string => (up === 0 ? path : ancestorOf(dirname(path), up - 1));

export const everos: Format = {
  isAt: (tree, folder) => scopesIn(tree, folder).length > 0,
  async open(tree, folder) {
    const archive = new Archive(filesIn(tree, folder, /^\.index$/, /^sqlite$/, /^system\.db(?:-wal)?$/));
    const parts = scopesIn(tree, folder).flatMap((scope) => [
      ...[...pathsIn(tree, scope, [TRACKS, ANY])].flatMap((owned) => partsOf(tree, owned, archive)),
      ...filesIn(tree, scope, /^knowledge$/, ANY, ANY, MARKDOWN).map((file) =>
        leftOut(file, "It is a knowledge document, which belongs to no user"),
      ),
    ]);
    return { name: "an EverOS folder", namesOwners: true, parts: archive.around(parts) };
  },
};
