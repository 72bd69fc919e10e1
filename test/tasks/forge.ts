import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { git } from "../support/repository.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Answers `create` and `list` as gh and glab do, from `pulls.json` beside it. */
const SCRIPT = `#!${process.execPath}
const fs = require("node:fs");
const file = __dirname + "/pulls.json";
const state = JSON.parse(fs.readFileSync(file, "utf8"));
if (state.fault) console.error(state.fault), process.exit(1);
const [noun, verb, ...rest] = process.argv.slice(2);
const options = Object.fromEntries(rest.map((each) => /^--([^=]+)=?(.*)$/s.exec(each).slice(1)));
const branch = options.head ?? options["source-branch"];
if (verb === "create") {
  const url = "https://forge.invalid/pull/" + (state.pulls.length + 1);
  state.pulls.push({ noun, branch, options, url, state: "open" });
  fs.writeFileSync(file, JSON.stringify(state));
  console.log("Creating it\\n" + url);
} else {
  const shown = ({ url, state, merged }) => noun === "pr"
    ? { url, state: state.toUpperCase(), mergeCommit: merged ? { oid: merged } : null }
    : { web_url: url, state: state === "open" ? "opened" : state, merge_commit_sha: null, squash_commit_sha: merged ?? null };
  console.log(JSON.stringify(state.pulls.filter((pull) => pull.branch === branch).map(shown)));
}
`;

/** Stands in for `gh` and `glab`, once `programs` is first on the path. The remotes are real bare repositories. */
export class StandInForge {
  constructor(readonly programs = scratchFolder()) {
    mkdirSync(programs, { recursive: true });
    for (const name of ["gh", "glab"]) {
      writeFileSync(join(programs, name), SCRIPT);
      chmodSync(join(programs, name), 0o755);
    }
    this.change({ pulls: [] });
  }

  get pulls(): any[] {
    return JSON.parse(readFileSync(join(this.programs, "pulls.json"), "utf8")).pulls;
  }

  change({ pulls = this.pulls, fault = "" }) {
    writeFileSync(join(this.programs, "pulls.json"), JSON.stringify({ pulls, fault }));
  }

  /** Gives a project an `origin` that has its `main`. */
  host(project: string) {
    const remote = scratchFolder();
    git(remote, "clone", "--bare", project, ".");
    git(project, "remote", "add", "origin", remote);
    return remote;
  }

  /** Squashes the latest pull request into the remote's `main`, and gives the commit. */
  merge() {
    const { pulls } = this;
    const { branch, options } = pulls.at(-1);
    const merged = git(options.repo, "commit-tree", `${branch}^{tree}`, "-p", "main", "-m", "Squashed");
    git(options.repo, "update-ref", "refs/heads/main", merged);
    Object.assign(pulls.at(-1), { state: "merged", merged });
    this.change({ pulls });
    return merged;
  }
}
