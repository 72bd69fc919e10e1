// The entry point of the thread that stores, views and searches outputs. It tells that thread what only Hermes knows.
import { familyOf } from "../hosts/hermes/resume/family.ts";
import { recapOf } from "../hosts/hermes/resume/recap.ts";
import { MAX_LISTED, resumeNote } from "../hosts/hermes/resume/resume-note.ts";
import { serveJobs } from "../outputs/jobs.ts";

serveJobs({
  familyOf,
  resumeNote(caller, storedBy) {
    const recap = recapOf(caller);
    const { newest, count } = storedBy(recap.compactedAt, MAX_LISTED);
    return resumeNote(recap, newest, count);
  },
});
